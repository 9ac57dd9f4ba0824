import type { ReactNode } from 'react';
import { seatAnchor } from '../../kit/seating.ts';
import { Person } from '../../ui/Avatar.tsx';
import { AnyCard, Cards, Stock } from './Cards.tsx';
import { Grid } from './Grid.tsx';
import { labelOf, withoutSeat } from './keys.ts';
import styles from './Observation.module.css';
import { isPlain, type Field, type Shape } from './shape.ts';
import { Word } from './Word.tsx';

interface ValueProps {
  readonly shape: Shape;
  readonly label: string;
  /** The anchor that its cards fly from. */
  readonly from?: string;
}

/** Whether it takes no more room than a few words. */
export function isFact(shape: Shape): boolean {
  return isPlain(shape) && shape.kind !== 'card';
}

/** `{ seat, card }` is a card with its player's name beneath it. */
function Play({ fields }: { readonly fields: readonly Field[] }): ReactNode {
  const who = fields.find(({ shape }) => shape.kind === 'seat');
  const what = fields.find(({ shape }) => shape.kind === 'card' || shape.kind === 'cards');
  if (who?.shape.kind !== 'seat' || !what || fields.length > 2) {
    return (
      <div className={styles.record}>
        <Fields fields={fields} />
      </div>
    );
  }
  return (
    <div className={styles.play}>
      <Value shape={what.shape} label="" from={seatAnchor(who.shape.seat)} />
      <small>
        <Value shape={who.shape} label="" />
      </small>
    </div>
  );
}

/** Of a yes or no for each seat, it names those for whom it is yes. */
function BySeat({ items, label }: { items: readonly Shape[]; label: string }): ReactNode {
  const areFlags = items.every(({ kind }) => kind === 'flag');
  const shown = [...items.entries()].filter(
    ([, item]) => !areFlags || (item.kind === 'flag' && item.isOn),
  );
  if (shown.length === 0) return <Word value={{ kind: 'nothing' }} />;
  return (
    <ul className={styles.bySeat} data-plain={items.every(isFact)}>
      {shown.map(([seat, item]) => (
        <li key={seat}>
          <Person seat={seat} />
          {!areFlags && (
            <div>
              <Value shape={item} label={label} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Value({ shape, label, from }: ValueProps): ReactNode {
  switch (shape.kind) {
    case 'card':
      return <AnyCard value={shape} from={from} />;
    case 'cards':
      return <Cards items={shape.items} from={from} />;
    case 'pile':
      return <Stock count={shape.count} label={label} />;
    case 'grid':
      return <Grid rows={shape.rows} label={label} />;
    case 'record':
      return <Play fields={shape.fields} />;
    case 'values':
    case 'list':
      return (
        <ol className={styles[shape.kind]}>
          {shape.items.map((item, place) => (
            <li key={place}>
              <Value shape={item} label={label} />
            </li>
          ))}
        </ol>
      );
    case 'bySeat':
      return <BySeat items={shape.items} label={label} />;
    default:
      return <Word value={shape} />;
  }
}

function Group({ fields, className }: { fields: readonly Field[]; className?: string }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <dl className={className}>
      {fields.map(({ key, shape }) => {
        const label = labelOf(shape.kind === 'bySeat' ? withoutSeat(key) : key);
        return (
          <div key={key} data-kind={shape.kind}>
            <dt>{label}</dt>
            <dd>
              <Value shape={shape} label={label} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** The small facts in a line, and beneath them the things that take room. */
export function Fields({ fields }: { readonly fields: readonly Field[] }): ReactNode {
  return (
    <>
      <Group className={styles.facts} fields={fields.filter(({ shape }) => isFact(shape))} />
      <Group className={styles.things} fields={fields.filter(({ shape }) => !isFact(shape))} />
    </>
  );
}
