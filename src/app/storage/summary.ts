import * as v from 'valibot';
import { nameSchema } from '../../../machines/core/schema.ts';

/** The seed of a game that is only there to hold the analysis of a position. */
export const ANALYSIS_SEED = 'analysis';

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

/** What a list shows of a game. It is only a cache: the save can always give it again. */
const summarySchema = v.object({
  game: v.string(),
  players: v.array(v.object({ name: nameSchema, bot: v.optional(v.string()) })),
  playedAt: v.nullable(v.pipe(v.number(), v.minValue(-LAST_TIME), v.maxValue(LAST_TIME))),
  moves: v.number(),
  over: v.boolean(),
  scores: v.array(v.number()),
  /** Those of earlier versions have none. */
  ranks: v.optional(v.array(v.number())),
  winner: v.nullable(v.number()),
  isPlayedHere: v.boolean(),
  isPractice: v.optional(v.boolean()),
  isAnalysis: v.optional(v.boolean()),
  hasFault: v.optional(v.boolean()),
  /** How an analysis begins. */
  caption: v.optional(v.string()),
  isOnline: v.optional(v.boolean()),
  daily: v.optional(v.string()),
  series: v.optional(v.object({ key: v.string(), number: v.number(), isLast: v.boolean() })),
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function isSummary(value: unknown): value is Summary {
  return v.is(summarySchema, value);
}
