import {
  play,
  questionFor,
  startMatch,
  toMove,
  wholeTable,
  type Match,
  type Question,
} from 'spieltisch/core';
import { standingOf } from './ending.ts';
import { fieldsOf } from './fen.ts';
import { game } from './game.ts';
import { SIDES } from './pieces.ts';
import type { Chess } from './types.ts';

export interface Assessment {
  /** What to ask the engine, unless the game is over. */
  readonly question: Question | null;
  /** White's score, if it is. */
  readonly result: number | undefined;
}

/** A legal move, and the position that it leads to. */
export interface LineMove {
  readonly san: string;
  readonly fen: string;
}

/** Nothing before the latest capture or pawn move can repeat, so only the moves after it are played. */
function matchAfter(start: string, moves: readonly LineMove[]): Match<Chess> {
  const turningPoint = moves.findLastIndex(({ fen }) => fieldsOf(fen).quietPlies === 0);
  const since = moves.slice(turningPoint + 1);
  let match = startMatch(game, '', {
    players: SIDES.map((name) => ({ name })),
    fen: moves[turningPoint]?.fen ?? start,
    // A line may go on past an automatic draw, as a file does.
    imported: { plies: since.length, result: '*', tags: [] },
  });
  for (const { san } of since) {
    const played = play(match, wholeTable(match), san);
    if (!played.ok) throw new Error(`${san} is no legal move`);
    match = played.value;
  }
  return match;
}

/** Who stands better after these moves, repetitions included. `start` must be a possible position. */
export function assess(start: string, moves: readonly LineMove[] = []): Assessment {
  const match = matchAfter(start, moves);
  const mover = toMove(match);
  if (mover === null)
    return { question: null, result: standingOf(match.snapshot.context).scores[0] };
  return { question: questionFor(match, mover, 'review', ''), result: undefined };
}
