import { useMemo, type ReactNode } from 'react';
import type { BoardProps } from '../../table/page.ts';
import { useText } from '../../ui/settings.ts';
import { defaultWords } from '../messages.ts';
import { Fields, isFact } from './Fields.tsx';
import { Fit } from './Fit.tsx';
import styles from './Observation.module.css';
import { readFields, type Field } from './shape.ts';

const MOST_COUNTERS = 40;
const BUNDLE = 5;

/** A lone number of things, such as `sticks`, is laid out to be counted. */
function countOf(fields: readonly Field[]): number {
  const [only, ...others] = fields;
  if (only?.shape.kind !== 'number' || others.length > 0 || !only.key.endsWith('s')) return 0;
  const { number } = only.shape;
  return Number.isInteger(number) && number <= MOST_COUNTERS ? number : 0;
}

function Counters({ count }: { readonly count: number }): ReactNode {
  return (
    <div className={styles.counters} aria-hidden>
      {Array.from({ length: Math.ceil(count / BUNDLE) }, (_, bundle) => (
        <div key={bundle}>
          {Array.from({ length: Math.min(BUNDLE, count - bundle * BUNDLE) }, (_stick, place) => (
            <span key={place} />
          ))}
        </div>
      ))}
    </div>
  );
}

export function FittedFields({ fields }: { readonly fields: readonly Field[] }): ReactNode {
  const words = useText(defaultWords);
  const count = countOf(fields);
  const things = fields.filter(({ shape }) => !isFact(shape));
  const isGrid = things.length === 1 && things[0]?.shape.kind === 'grid';
  return (
    <Fit label={words.table} watch={fields} isGrid={isGrid}>
      <div className={styles.picture} data-bare={things.length === 0}>
        <Fields fields={fields} />
        {count > 0 && <Counters count={count} />}
      </div>
    </Fit>
  );
}

interface ObservationProps extends Pick<BoardProps, 'players'> {
  /** The whole observation, or any part of it. */
  readonly seen: unknown;
}

/** Lays out any JSON, as large as its parent has room for. */
export function Observation({ seen, players }: ObservationProps): ReactNode {
  const fields = useMemo(() => readFields(seen, players.length), [seen, players.length]);
  return <FittedFields fields={fields} />;
}
