import * as v from 'valibot';
import { DECK, type Card } from '../core/cards.ts';
import { cardSchema, playerEntries, record, wholeBetween, type Player } from '../core/schema.ts';
import { pointsOf, SEATS, type MatchGame, type Side } from './rules.ts';

export interface Setup {
  readonly players: readonly Player[];
  readonly first: Side;
  /** A fixed order of all 52 cards, in place of the first shuffle. */
  readonly deck?: readonly Card[];
  /** Across devices, a player can resign. */
  readonly online?: boolean;
  readonly match?: MatchGame;
}

const scoreSchema = wholeBetween(0, pointsOf(DECK));

export const setupSchema: v.GenericSchema<unknown, Setup> = record({
  players: v.pipe(v.array(record(playerEntries)), v.length(SEATS.length)),
  first: v.optional(v.picklist(SEATS), 0),
  online: v.optional(v.boolean()),
  match: v.optional(
    record({
      game: v.picklist([1, 2]),
      carried: v.optional(v.tuple([scoreSchema, scoreSchema]), [0, 0]),
    }),
  ),
  deck: v.optional(
    v.pipe(
      v.array(cardSchema),
      v.length(DECK.length),
      v.checkItems((card, index, deck) => deck.indexOf(card) === index, 'unrepeated'),
    ),
  ),
});
