import type { Game } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { explain } from '../../text/problems.ts';
import { language } from '../messages/language.ts';
import type { Referee } from './Bot.ts';

/** For a match that is played in this process. */
export function refereeOf(match: Match, seat: Seat): Referee {
  return (move) => {
    const read = readMove(match, { seats: [seat] }, move);
    return read.ok ? undefined : explain(read.problem, language, match.game);
  };
}

/** Such a move is never left to a bot, which could stop while it is ahead. */
export function setsGameLength({ measure }: Game, { type }: { readonly type: string }): boolean {
  return measure?.lengthMoves?.includes(type) ?? false;
}
