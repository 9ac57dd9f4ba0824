import * as v from 'valibot';
import { isOver } from '../../../machines/core/game.ts';
import { anyLevelPlayerEntries } from '../../../machines/core/schema.ts';
import { isGameId } from '../../games/list.ts';
import type { Opened } from '../../games/open.ts';
import { timeOf } from '../../text/dates.ts';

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
});

export type Summary = v.InferOutput<typeof summarySchema>;

export function isSummary(value: unknown): value is Summary {
  return v.is(summarySchema, value);
}

export function summarize({ kit, match, date }: Opened, isPlayedHere: boolean): Summary {
  const { scores, winner } = kit.game.standing(match.snapshot);
  return {
    game: kit.game.id,
    players: match.setup.players.map(({ name, bot }) => ({ name, bot })),
    playedAt: timeOf(date),
    moves: kit.movesMade?.(match) ?? match.version,
    over: isOver(match),
    scores: [...scores],
    winner,
    isPlayedHere,
  };
}
