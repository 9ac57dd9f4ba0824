import { WORTH, isDark, type Board, type Side } from './pieces.ts';

/** Whether any series of legal moves could let `side` mate, going by the material alone. */
export function couldMate(board: Board, side: Side): boolean {
  const men = [...board].filter(([, { role }]) => role !== 'king');
  const own = men.filter(([, piece]) => piece.side === side).map(([, { role }]) => role);
  const theirs = men.filter(([, piece]) => piece.side !== side).map(([, { role }]) => role);
  if (own.length === 0) return false;

  // A lone knight needs an enemy piece to block the king, and a queen could always take it.
  if (own.length === 1 && own[0] === 'knight') return theirs.some((role) => role !== 'queen');
  if (own.some((role) => role !== 'bishop')) return true;

  // Bishops of one colour need a blocker on the other colour that cannot step in between.
  const bishops = men.filter(([, { role }]) => role === 'bishop');
  const colours = new Set(bishops.map(([square]) => isDark(square)));
  return colours.size > 1 || theirs.some((role) => role === 'pawn' || role === 'knight');
}

/** White's material less Black's, in pawns. */
export function balance(board: Board): number {
  const signed = [...board.values()].map(({ side, role }) =>
    side === 'white' ? WORTH[role] : -WORTH[role],
  );
  return signed.reduce((sum, worth) => sum + worth, 0);
}
