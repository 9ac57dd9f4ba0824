import { ChevronDown } from 'lucide-react';
import { useId, type PropsWithChildren, type ReactNode } from 'react';
import styles from './Fields.module.css';
import { useStore, type Store } from './store.ts';

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value, Label = string> extends Choice<Value> {
  readonly options: readonly (readonly [value: Value, label: Label])[];
}

/** The options of a choice, each with its name. */
export function labelled<Value extends string>(
  values: readonly Value[],
  labels: Readonly<Record<Value, string>>,
): ChoiceProps<Value>['options'] {
  return values.map((value) => [value, labels[value]]);
}

/** A few options side by side, of which one is chosen. */
export function Segments<Value>({
  label,
  options,
  value,
  onChange,
  isLabelHidden,
}: ChoiceProps<Value, ReactNode> & { readonly isLabelHidden?: boolean }): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.segments}>
      <legend className={isLabelHidden ? 'sr-only' : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {typeof text === 'string' ? <span className="ellipsis">{text}</span> : text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A drop-down whose label is only for screen readers. */
export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([option, text], index) => (
        <option key={String(option)} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Row({ label, children }: PropsWithChildren<{ readonly label: string }>): ReactNode {
  return (
    <label className={styles.row}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function SelectRow<Value>(props: ChoiceProps<Value>): ReactNode {
  return (
    <Row label={props.label}>
      <Select {...props} />
    </Row>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactNode {
  return (
    <Row label={label}>
      <input
        type="checkbox"
        className={styles.switch}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </Row>
  );
}

interface StoredProps<Value> {
  readonly label: string;
  readonly store: Store<Value>;
}

export function StoredSegments<Value>({
  store,
  ...choice
}: StoredProps<Value> & Pick<ChoiceProps<Value>, 'options'>): ReactNode {
  return <Segments {...choice} value={useStore(store)} onChange={store.set} />;
}

export function StoredSwitch({ label, store }: StoredProps<boolean>): ReactNode {
  return <Switch label={label} checked={useStore(store)} onChange={store.set} />;
}

interface FoldProps {
  readonly title: string;
  /** What is chosen inside, in a few words. */
  readonly gist: string;
  readonly children: ReactNode;
}

export function Fold({ title, gist, children }: FoldProps): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>
        <b>{title}</b>
        <span className="ellipsis">{gist}</span>
        <ChevronDown aria-hidden />
      </summary>
      <div>{children}</div>
    </details>
  );
}

export function Complaint({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="alert" className={styles.complaint}>
      {children}
    </p>
  );
}

export function Note({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
