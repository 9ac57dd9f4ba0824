import { use, type ReactNode } from 'react';
import { Names, Person } from './Avatar.tsx';
import { classes } from './classes.ts';
import styles from './Prompt.module.css';
import { Trailing } from './Trailing.tsx';

/** A message from the table, shown in place of the game's own prompt. */
export interface Notice {
  readonly text: string;
  readonly isRefusal: boolean;
  /** Whom it is about, if not the player to move. */
  readonly name?: string;
}

interface PromptProps {
  readonly notice: Notice | null;
  /** Whose turn it is. A long name gives way to the rest. */
  readonly name?: string;
  /** Whether the words before must go at once, because they were for one player only. */
  readonly isUrgent?: boolean;
  readonly className?: string;
  readonly children: string;
}

/** The one line that says whose turn it is and what they can do. */
export function Prompt({
  notice,
  isUrgent,
  className,
  children,
  ...props
}: PromptProps): ReactNode {
  const name = notice?.name ?? props.name;
  const seat = use(Names).indexOf(name ?? '');
  return (
    <output className={classes(styles.prompt, className)} data-prompt>
      <Trailing isOff={isUrgent}>
        {notice?.isRefusal ? (
          <span className={styles.refusal}>{notice.text}</span>
        ) : (
          <span>
            {name !== undefined && (
              <b>{seat < 0 ? <span className="ellipsis">{name}</span> : <Person seat={seat} />}:</b>
            )}{' '}
            {notice?.text ?? children}
          </span>
        )}
      </Trailing>
    </output>
  );
}
