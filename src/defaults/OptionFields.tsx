import type { ReactNode } from 'react';
import { textIn } from '../../machines/core/language.ts';
import { listOptions, type Option, type Options } from '../../machines/core/options.ts';
import { Row, Segments, SelectRow, Switch, type Choice } from '../ui/Fields.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { defaultWords } from './messages.ts';
import { labelOf } from './observation/keys.ts';

export type Values = Readonly<Record<string, unknown>>;

interface FieldProps extends Choice<unknown> {
  readonly option: Option;
}

/** Choices stand side by side if, each as wide as the longest, they take no more letters than this. */
const LETTERS_IN_A_ROW = 24;
const LEAST_LETTERS = 4;

/** The server sets `online`. What fixes the deal is for saves and tests, and a list has no field. */
function hasField(name: string, { schema, choices, fixesDeal, default: usual }: Option): boolean {
  if (name === 'online' || fixesDeal) return false;
  if (choices) return true;
  return usual === undefined ? !schema : typeof usual !== 'object';
}

function Choices({ option, ...field }: FieldProps): ReactNode {
  const { notSet } = useText(defaultWords);
  const options = (option.choices ?? []).map((choice): [unknown, string] => [
    choice,
    typeof choice === 'string' && /^\p{Ll}/u.test(choice) ? labelOf(choice) : String(choice),
  ]);
  if (option.default === undefined) options.unshift([undefined, notSet]);
  const longest = Math.max(LEAST_LETTERS, ...options.map(([, text]) => text.length));
  const Field = longest * options.length <= LETTERS_IN_A_ROW ? Segments : SelectRow;
  return <Field {...field} options={options} />;
}

function OptionField(props: FieldProps): ReactNode {
  const { option, label, value, onChange } = props;
  const { default: usual, min, max } = option;
  if (option.choices) return <Choices {...props} />;
  if (typeof usual === 'boolean') {
    return <Switch label={label} checked={value === true} onChange={onChange} />;
  }
  // These fields keep their own text, which may be half typed.
  return (
    <Row label={label}>
      {typeof usual === 'number' ? (
        <input
          type="number"
          required
          {...{ min, max }}
          step={Number.isInteger(usual) && !option.schema ? 1 : 'any'}
          defaultValue={usual}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      ) : (
        <input
          type="text"
          autoComplete="off"
          defaultValue={typeof usual === 'string' ? usual : ''}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Row>
  );
}

interface OptionFieldsProps {
  readonly options: Options | undefined;
  /** Only those that the player has changed. */
  readonly values: Values;
  readonly onChange: (values: Values) => void;
}

export function OptionFields({ options, values, onChange }: OptionFieldsProps): ReactNode {
  const language = useLanguage();
  return listOptions(options)
    .filter(([name, option]) => hasField(name, option))
    .map(([name, option]) => (
      <OptionField
        key={name}
        option={option}
        label={textIn(option.label ?? labelOf(name), language)}
        value={values[name] ?? option.default}
        onChange={(value) => onChange({ ...values, [name]: value })}
      />
    ));
}
