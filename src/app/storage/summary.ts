import * as v from 'valibot';
import { excerpt } from '../../../machines/core/limits.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { nameSchema } from '../../../machines/core/schema.ts';
import { ranksBy, standingOf } from '../../../machines/core/standing.ts';
import type { Standing } from '../../../machines/core/types.ts';
import type { Opened } from '../../catalog/opened.ts';
import { timeOf } from '../../text/dates.ts';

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

const OF_A_FAULT = { hasFault: true, over: false, scores: [], winner: null, isPlayedHere: false };

export function isSummary(value: unknown): value is Summary {
  return v.is(summarySchema, value);
}

export function standingIn({ scores, ranks, winner }: Summary): Standing {
  const hasWon = scores.map((_, seat) => Number(seat === winner));
  return { scores, ranks: ranks ?? ranksBy(hasWon, scores), winner };
}

export function isPractice({ match, practice = false }: Opened): boolean {
  return practice || (match.game.isPractice?.(match.setup) ?? false);
}

export function isAnalysis({ match }: Opened): boolean {
  return match.seed === ANALYSIS_SEED && match.version === 0;
}

export function summarize(opened: Opened): Summary {
  const { match, date, daily, played = false } = opened;
  const { game } = match;
  const heading = {
    game: game.id,
    players: match.setup.players.map(({ name, bot }) => ({ name, bot })),
    playedAt: timeOf(date),
  };
  // Its last position may be broken, so the game is asked nothing.
  if (opened.fault) return { ...heading, ...OF_A_FAULT, moves: match.version };
  const { scores, ranks, winner } = standingOf(match);
  return {
    ...heading,
    moves: game.movesMade?.(match.snapshot) ?? match.version,
    over: isOver(match),
    scores: [...scores],
    ranks: [...ranks],
    winner,
    isPlayedHere: played,
    isPractice: isPractice(opened),
    isAnalysis: isAnalysis(opened),
    isOnline: (match.setup.online ?? opened.seats !== undefined) && !opened.practice,
    caption: isAnalysis(opened) ? excerpt(opened.analysis ?? '') : undefined,
    daily,
    series: game.series?.(match.setup, match.snapshot),
  };
}
