import type { ReactNode } from 'react';
import styles from './Article.module.css';

interface SectionProps {
  readonly text: { readonly title: string; readonly body: readonly string[] };
  /** A picture of what the text says. */
  readonly children?: ReactNode;
}

/** One topic of a game's rules. */
export function Section({ text, children }: SectionProps): ReactNode {
  return (
    <section className={styles.section}>
      <div>
        <h3>{text.title}</h3>
        {text.body.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {children && <figure>{children}</figure>}
    </section>
  );
}

/** Things in a line with words between them, such as two cards and their sum. */
export function Equation({ children }: { readonly children: ReactNode }): ReactNode {
  return <div className={styles.equation}>{children}</div>;
}
