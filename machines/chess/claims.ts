import { boardOf, keyOf, turnOf } from './fen.ts';
import { legalSans } from './movegen.ts';
import { SQUARES, type Square } from './pieces.ts';
import { fenIn, QUIET_PLIES, reversibleOf, type Ply } from './ply.ts';
import { isLegal, makeMove, occurrences, quietPlies, REPETITIONS, type Position } from './rules.ts';

// A claim is about the position as it stands, or about the one after the move that it names.
// Making each legal move to find out would cost many times a move, so few are made.

const PAWN_MOVE_OR_CAPTURE = /^[a-h]|x/;

const repeatingSquares = new WeakMap<Ply, readonly Square[]>();

function changedSquares(fen: string, other: string): Square[] {
  const [one, two] = [boardOf(fen), boardOf(other)];
  return SQUARES.filter((square) => one.get(square) !== two.get(square));
}

/** A move that can be undone changes two squares. These lead to a position that has stood twice. */
function findRepeatingSquares(ply: Ply): Square[] {
  const keys = reversibleOf(ply)
    .map((row) => keyOf(fenIn(row)))
    .filter((key) => turnOf(key) !== turnOf(ply.fen));
  const repeated = new Set(keys.filter((key, index) => keys.indexOf(key) < index));
  return [...repeated]
    .map((key) => changedSquares(ply.fen, key))
    .filter(({ length }) => length === 2)
    .flat();
}

function mayRepeat({ ply }: Position, san: string): boolean {
  const squares = repeatingSquares.get(ply) ?? findRepeatingSquares(ply);
  repeatingSquares.set(ply, squares);
  return squares.some((square) => san.includes(square));
}

/** A mate is no draw. */
function mayBeNamed(position: Position, san: string): boolean {
  return isLegal(position, san) && !san.endsWith('#');
}

export function isThirdOccurrence(position: Position, san: string | undefined): boolean {
  if (san === undefined) return occurrences(position) >= REPETITIONS.claim;
  if (!mayBeNamed(position, san) || !mayRepeat(position, san)) return false;
  return occurrences(makeMove(position, san)) >= REPETITIONS.claim;
}

export function hasFiftyQuietMoves(position: Position, san: string | undefined): boolean {
  if (san === undefined) return quietPlies(position) >= QUIET_PLIES.claim;
  if (!mayBeNamed(position, san) || PAWN_MOVE_OR_CAPTURE.test(san)) return false;
  return quietPlies(position) + 1 >= QUIET_PLIES.claim;
}

/** The moves that may bring about a claim. */
export function claimCandidates(position: Position): readonly string[] {
  const sans = legalSans(position.ply.fen);
  if (quietPlies(position) + 1 >= QUIET_PLIES.claim) return sans;
  return sans.filter((san) => mayRepeat(position, san));
}
