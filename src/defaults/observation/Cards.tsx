import { createContext, use, type ReactNode } from 'react';
import { Card } from '../../ui/Card.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Names } from '../../ui/Avatar.tsx';
import { defaultWords } from '../messages.ts';
import styles from './Cards.module.css';
import type { Plain } from './shape.ts';
import { sayPlain } from './wording.ts';

/** The cards that are on the table only once, and so can glide from place to place. */
export const Travellers = createContext<ReadonlySet<string>>(new Set());

/** More than these overlap. */
const MOST_APART = 5;
/** A longer text does not fit a card's corner. */
const LONGEST_INDEX = 2;

export function travellersIn(seen: unknown): Set<string> {
  const codes: string[] = JSON.stringify(seen).match(/(?<=")\w\w(?=")/g) ?? [];
  return new Set(codes.filter((code) => codes.indexOf(code) === codes.lastIndexOf(code)));
}

/** A card, an empty place, or a blank card with a value on it, such as a joker. */
export function AnyCard({ value }: { readonly value: Plain }): ReactNode {
  const travellers = use(Travellers);
  const said = sayPlain(value, use(Names), useLanguage());
  const { empty } = useText(defaultWords);
  if (value.kind === 'card') {
    const { card } = value;
    return <Card card={card} data-travel={card && travellers.has(card) ? card : undefined} />;
  }
  if (value.kind === 'nothing') {
    return <span role="img" aria-label={empty} className={styles.place} />;
  }
  return (
    <span
      role="img"
      aria-label={said}
      className={styles.blank}
      data-text={said}
      data-long={said.length > LONGEST_INDEX || undefined}
    />
  );
}

export function Cards({ items }: { readonly items: readonly Plain[] }): ReactNode {
  return (
    <div className={styles.cards} data-fanned={items.length > MOST_APART || undefined}>
      {items.length === 0 && <AnyCard value={{ kind: 'nothing' }} />}
      {items.map((item, place) => (
        <AnyCard key={place} value={item} />
      ))}
    </div>
  );
}

export function Pile({ count }: { readonly count: number }): ReactNode {
  return (
    <div className={styles.pile}>
      <AnyCard value={count > 0 ? { kind: 'card', card: null } : { kind: 'nothing' }} />
      <b>{count}</b>
    </div>
  );
}
