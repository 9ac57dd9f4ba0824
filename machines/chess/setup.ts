import {
  choice,
  anyClockSchema,
  MAX_MOVES,
  record,
  wholeBetween,
  type Options,
  type Player,
  type Clock,
} from 'spieltisch/core';
import * as v from 'valibot';
import { parseFen } from './validate.ts';

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type GameResult = (typeof RESULTS)[number];

/** What a PGN file said about an imported game. */
export interface Imported {
  /** Up to here the game plays on past the automatic draws, as real files do. */
  readonly plies: number;
  readonly result: GameResult;
  /** The tags that nothing else in the save holds, kept for export. */
  readonly tags: readonly (readonly [name: string, value: string])[];
  readonly notes?: Notes;
}

/** Marks, comments and variations as PGN text, each with the number of plies that it follows. */
export type Notes = readonly (readonly [plies: number, text: string])[];

export interface Setup {
  /** White, then Black. */
  readonly players: readonly Player[];
  readonly fen?: string;
  readonly clock?: Clock;
  readonly imported?: Imported;
  /** Both are allowed unless they are switched off. */
  readonly hints?: boolean;
  readonly takebacks?: boolean;
}

const fenSchema = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const fen = parseFen(dataset.value);
    if (fen.ok) return fen.value;
    addIssue({ message: fen.problem });
    return NEVER;
  }),
);

export const options: Options<Omit<Setup, 'players'>> = {
  fen: { schema: fenSchema },
  clock: { schema: anyClockSchema },
  hints: { schema: v.boolean() },
  takebacks: { schema: v.boolean() },
  imported: {
    fixesDeal: true,
    schema: record({
      plies: wholeBetween(0, MAX_MOVES),
      result: choice(RESULTS),
      tags: v.optional(v.array(v.tuple([v.pipe(v.string(), v.regex(/^[\w-]+$/)), v.string()])), []),
      notes: v.optional(v.array(v.tuple([wholeBetween(0, MAX_MOVES), v.string()]))),
    }),
  },
};

/** The players change colours. */
export function rematch({ players, fen, clock, hints, takebacks }: Setup): Setup {
  return { players: players.toReversed(), fen, clock, hints, takebacks };
}
