import * as v from 'valibot';
import { DECK, type Card } from '../core/cards.ts';
import { cardSchema, playerEntries, record, type Player } from '../core/schema.ts';
import { SEATS, opponentOf, type Side } from './rules.ts';

export interface Setup {
  readonly players: readonly Player[];
  readonly first: Side;
  /** A fixed order of all 52 cards, in place of the first shuffle. */
  readonly deck?: readonly Card[];
}

export const setupSchema: v.GenericSchema<unknown, Setup> = record({
  players: v.pipe(v.array(record(playerEntries)), v.length(SEATS.length)),
  first: v.optional(v.picklist(SEATS), 0),
  deck: v.optional(
    v.pipe(
      v.array(cardSchema),
      v.length(DECK.length),
      v.checkItems((card, index, deck) => deck.indexOf(card) === index, 'unrepeated'),
    ),
  ),
});

/** The starter wins about two games in three, so the other player starts the next one. */
export function rematch({ players, first }: Setup): Setup {
  return { players, first: opponentOf(first) };
}
