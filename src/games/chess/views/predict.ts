import type { Sent } from 'spieltisch/react';
import { isInCheck, legalSans } from '../../../../machines/chess/movegen.ts';
import { parseMove } from '../../../../machines/chess/notation.ts';
import type { Observation } from '../../../../machines/chess/observation.ts';
import { opponentOf, SIDES } from '../../../../machines/chess/pieces.ts';
import { makeMove, promotionsBetween, setUp } from '../../../../machines/chess/rules.ts';
import type { Chess } from '../../../../machines/chess/types.ts';

/** Chess hides nothing, so the whole move is known. A promotion is not sent until its piece is chosen. */
export function predict(seen: Observation, { action, seat }: Sent<Chess>): Observation {
  if (SIDES[seat] !== seen.turn || seen.ending) return seen;
  const position = setUp({ fen: seen.fen });
  if (typeof action !== 'string') {
    const isHeld =
      action.type === 'beginPromotion' && promotionsBetween(position, action).length > 0;
    return isHeld ? { ...seen, promotion: action } : seen;
  }
  const read = parseMove(action, seen.fen);
  if (!read.ok || read.value.type !== 'move' || !legalSans(seen.fen).includes(read.value.san))
    return seen;
  const { fen, last } = makeMove(position, read.value.san).ply;
  const turn = opponentOf(seen.turn);
  const role = last?.captured;
  return {
    ...seen,
    fen,
    turn,
    plies: seen.plies + 1,
    check: isInCheck(fen),
    lastMove: last,
    captured: role ? [...seen.captured, { side: turn, role }] : seen.captured,
  };
}
