import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Form } from '../../../ui/Form.tsx';
import styles from './online.module.css';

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
