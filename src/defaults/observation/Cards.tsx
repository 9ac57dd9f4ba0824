import { createContext, use, useId, type ReactNode } from 'react';
import { Fan } from '../../kit/Fan.tsx';
import { Pile } from '../../kit/Pile.tsx';
import placeStyles from '../../kit/Place.module.css';
import { Card } from '../../ui/Card.tsx';
import { classes } from '../../ui/classes.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Names } from '../../ui/Avatar.tsx';
import { defaultWords } from '../messages.ts';
import styles from './Cards.module.css';
import type { Plain } from './shape.ts';
import { sayPlain } from './wording.ts';

/** The cards that are on the table only once, and so can glide from place to place. */
export const Travellers = createContext<ReadonlySet<string>>(new Set());

/** The anchor from which new cards fly to the hand. */
export const PILE = 'pile';

const MOST_IN_A_ROW = 13;
/** More than these overlap. */
const MOST_APART = 5;
/** A longer text does not fit a card's corner. */
const LONGEST_INDEX = 2;

export function travellersIn(seen: unknown): Set<string> {
  const codes: string[] = JSON.stringify(seen).match(/(?<=")\w\w(?=")/g) ?? [];
  return new Set(codes.filter((code) => codes.indexOf(code) === codes.lastIndexOf(code)));
}

interface AnyCardProps {
  readonly value: Plain;
  /** The anchor that it flies from as it appears. */
  readonly from?: string;
}

/** A card, an empty place, or a blank card with a value on it, such as a joker. */
export function AnyCard({ value, from }: AnyCardProps): ReactNode {
  const travellers = use(Travellers);
  const said = sayPlain(value, use(Names), useLanguage());
  const { empty } = useText(defaultWords);
  if (value.kind === 'card') {
    const { card } = value;
    const travel = card && travellers.has(card) ? card : undefined;
    return <Card card={card} data-travel={travel} data-from={from} />;
  }
  if (value.kind === 'nothing') {
    return <span role="img" aria-label={empty} className={placeStyles.slot} />;
  }
  return (
    <span
      role="img"
      aria-label={said}
      className={classes(placeStyles.slot, styles.blank)}
      data-text={said}
      data-long={said.length > LONGEST_INDEX || undefined}
    />
  );
}

export function Cards({
  items,
  from,
}: {
  readonly items: readonly Plain[];
  readonly from?: string;
}): ReactNode {
  if (items.length === 0) return <AnyCard value={{ kind: 'nothing' }} />;
  const rows = Math.ceil(items.length / MOST_IN_A_ROW);
  return (
    <Fan
      perRow={Math.ceil(items.length / rows)}
      className={styles.cards}
      data-close={items.length > MOST_APART || undefined}
    >
      {items.map((item, place) => (
        <AnyCard key={place} value={item} from={from} />
      ))}
    </Fan>
  );
}

export function Stock({
  count,
  label,
}: {
  readonly count: number;
  readonly label: string;
}): ReactNode {
  return (
    <div data-anchor={PILE}>
      <Pile name={useId()} label={label} cards={count} />
    </div>
  );
}
