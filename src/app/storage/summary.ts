import * as v from 'valibot';
import { isOver } from '../../../machines/core/game.ts';
import { excerpt } from '../../../machines/core/limits.ts';
import { anyLevelPlayerEntries } from '../../../machines/core/schema.ts';
import { isGameId } from '../../games/list.ts';
import type { Opened } from '../../games/open.ts';
import { timeOf } from '../../text/dates.ts';

/** The seed of a game that is only there to hold the analysis of a position. */
export const ANALYSIS_SEED = 'analysis';

/** The last moment that a `Date` can hold. */
const LAST_TIME = 8.64e15;

/** What a list shows of a game. It is only a cache: the save can always give it again. */
const summarySchema = v.object({
  game: v.pipe(
    v.string(),
    v.check((id) => isGameId(id)),
  ),
  players: v.array(v.object(anyLevelPlayerEntries)),
  playedAt: v.nullable(v.pipe(v.number(), v.minValue(-LAST_TIME), v.maxValue(LAST_TIME))),
  moves: v.number(),
  over: v.boolean(),
  scores: v.array(v.number()),
  winner: v.nullable(v.number()),
  isPlayedHere: v.boolean(),
  isPractice: v.optional(v.boolean()),
  isAnalysis: v.optional(v.boolean()),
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

export function isPractice({ kit, match, practice = false }: Opened): boolean {
  return practice || (kit.isPractice?.(match.setup) ?? false);
}

export function isAnalysis({ match }: Opened): boolean {
  return match.seed === ANALYSIS_SEED && match.version === 0;
}

export function summarize(opened: Opened): Summary {
  const { kit, match, date, daily, played = false } = opened;
  const { scores, winner } = kit.game.standing(match.snapshot);
  return {
    game: kit.game.id,
    players: match.setup.players.map(({ name, bot }) => ({ name, bot })),
    playedAt: timeOf(date),
    moves: kit.movesMade?.(match) ?? match.version,
    over: isOver(match),
    scores: [...scores],
    winner,
    isPlayedHere: played,
    isPractice: isPractice(opened),
    isAnalysis: isAnalysis(opened),
    isOnline: match.setup.online && !opened.practice,
    caption: isAnalysis(opened) ? excerpt(opened.analysis ?? '') : undefined,
    daily,
    series: kit.seriesOf?.(match),
  };
}
