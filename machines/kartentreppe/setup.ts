import {
  cardSchema,
  DECK,
  record,
  wholeBetween,
  type Card,
  type Options,
  type Player,
} from 'spieltisch/core';
import * as v from 'valibot';
import { pointsOf, SEATS, type MatchGame, type Side } from './rules.ts';

export interface Setup {
  readonly players: readonly Player[];
  readonly first: Side;
  /** A fixed order of all 52 cards, in place of the first shuffle. */
  readonly deck?: readonly Card[];
  /** Marks a game that was played across devices. The rules are the same. */
  readonly online?: boolean;
  readonly match?: MatchGame;
}

const scoreSchema = wholeBetween(0, pointsOf(DECK));

export const options: Options<Omit<Setup, 'players'>> = {
  first: { default: 0, choices: SEATS },
  online: { schema: v.boolean() },
  match: {
    schema: record({
      game: v.picklist([1, 2]),
      carried: v.optional(v.tuple([scoreSchema, scoreSchema]), [0, 0]),
    }),
  },
  deck: {
    fixesDeal: true,
    schema: v.pipe(
      v.array(cardSchema),
      v.length(DECK.length),
      v.checkItems((card, index, deck) => deck.indexOf(card) === index, 'unrepeated'),
    ),
  },
};
