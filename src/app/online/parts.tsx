import type { ComponentProps, ReactNode } from 'react';
import * as v from 'valibot';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import { namesAt, type Scene } from './scene.ts';

// What the screens before a game have in common.

interface OneFieldProps extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  readonly label: string;
  /** The button's text. */
  readonly action: string;
  readonly onSubmit: () => void;
}

function focusAtOnce(field: HTMLInputElement | null): void {
  field?.select();
  field?.focus();
}

/** The button is beside the field, where an on-screen keyboard cannot hide it. */
export function OneField({ label, action, onSubmit, ...field }: OneFieldProps): ReactNode {
  return (
    <Form className={styles.oneField} onSubmit={onSubmit}>
      <label>
        <span>{label}</span>
        <input
          ref={focusAtOnce}
          type="text"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          {...field}
        />
      </label>
      <Button type="submit" tone="accent">
        {action}
      </Button>
    </Form>
  );
}

/** The clock or the rules that a table will have. `open` names a seat that is still free. */
export function Terms({ kit, page, status, open }: Scene & { readonly open: string }): ReactNode {
  const words = useText(onlineWords);
  const language = useLanguage();
  const setup = v.safeParse(kit.game.setupSchema, status.setup);
  const terms =
    setup.success && page.terms
      ? page.terms(setup.output, namesAt(status, language, open), language)
      : [];
  return (
    <ul className={styles.terms}>
      {[...terms, status.hints ? words.hintsOn : words.hintsOff].map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
