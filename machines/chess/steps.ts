import { cellOf, isAttacked, kingCell, NOWHERE, PAWN_CAPTURES, RAYS } from './grid.ts';
import type { Cell, Grid } from './grid.ts';
import { FILES, opponentOf, ROLES, SQUARES, type Role, type Side } from './pieces.ts';

// How the pieces move. A step is a move that has no name yet.

/** All that decides which moves are legal. */
export interface Situation {
  readonly grid: Grid;
  readonly turn: Side;
  /** As in a FEN. */
  readonly castling: string;
  readonly enPassant: Cell;
  readonly kings: Readonly<Record<Side, Cell>>;
}

export interface Step {
  readonly role: Role;
  readonly from: Cell;
  readonly to: Cell;
  readonly promotion: Role | null;
}

/** To bring one kind of piece to one cell. */
export type Aim = Pick<Step, 'role' | 'to'>;

interface Castling {
  readonly letter: string;
  readonly side: Side;
  readonly king: Step;
  readonly rook: Step;
  /** The cells between king and rook. */
  readonly between: readonly Cell[];
}

const ROW = FILES.length;
const FORWARD = { white: -ROW, black: ROW } as const;
const PAWN_RANK = { white: '2', black: '7' } as const;
const LAST_RANK = { white: '8', black: '1' } as const;
const PROMOTED: readonly Role[] = ['knight', 'bishop', 'rook', 'queen'];

function castlingOf(letter: string, side: Side, king: string, rook: string, gap: string): Castling {
  const stepOf = (role: Role, way: string): Step => {
    const [from = NOWHERE, to = NOWHERE] = way.split('-').map(cellOf);
    return { role, from, to, promotion: null };
  };
  const between = gap.split(' ').map(cellOf);
  return { letter, side, king: stepOf('king', king), rook: stepOf('rook', rook), between };
}

const CASTLINGS = [
  castlingOf('K', 'white', 'e1-g1', 'h1-f1', 'f1 g1'),
  castlingOf('Q', 'white', 'e1-c1', 'a1-d1', 'b1 c1 d1'),
  castlingOf('k', 'black', 'e8-g8', 'h8-f8', 'f8 g8'),
  castlingOf('q', 'black', 'e8-c8', 'a8-d8', 'b8 c8 d8'),
];

export function situationOn(grid: Grid, turn: Side, castling: string, enPassant: Cell): Situation {
  const kings = { white: kingCell(grid, 'white'), black: kingCell(grid, 'black') };
  return { grid, turn, castling, enPassant, kings };
}

export function castlingBy({ role, from, to }: Step): Castling | undefined {
  if (role !== 'king') return undefined;
  return CASTLINGS.find(({ king }) => king.from === from && king.to === to);
}

function isEnPassant({ enPassant }: Situation, { role, to }: Step): boolean {
  return role === 'pawn' && to === enPassant;
}

export function capturedBy(situation: Situation, step: Step): Role | null {
  return isEnPassant(situation, step) ? 'pawn' : (situation.grid[step.to]?.role ?? null);
}

/** A right ends when its king or rook moves, or the rook is taken. */
function rightsAfter(castling: string, { from, to }: Step): string {
  let rights = castling;
  for (const { letter, king, rook } of CASTLINGS) {
    const isLost = from === king.from || from === rook.from || to === rook.from;
    if (isLost) rights = rights.replace(letter, '');
  }
  return rights;
}

export function after(situation: Situation, step: Step): Situation {
  const { turn, castling, kings } = situation;
  const { role, from, to, promotion } = step;
  const grid = situation.grid.slice();
  grid[to] = promotion ? { side: turn, role: promotion } : grid[from];
  grid[from] = undefined;
  if (isEnPassant(situation, step)) grid[to - FORWARD[turn]] = undefined;
  const rook = castlingBy(step)?.rook;
  if (rook) {
    grid[rook.to] = grid[rook.from];
    grid[rook.from] = undefined;
  }
  const isDoubleStep = role === 'pawn' && to - from === 2 * FORWARD[turn];
  return {
    grid,
    turn: opponentOf(turn),
    castling: rightsAfter(castling, step),
    enPassant: isDoubleStep ? from + FORWARD[turn] : NOWHERE,
    kings: role === 'king' ? { ...kings, [turn]: to } : kings,
  };
}

/** A diagram may have no king, and then no check. */
export function isChecked({ grid, kings }: Situation, side: Side): boolean {
  return kings[side] !== NOWHERE && isAttacked(grid, kings[side], side);
}

function pawnTargets({ grid, turn, enPassant }: Situation, from: Cell): Cell[] {
  const targets: Cell[] = [];
  const [one, two] = [from + FORWARD[turn], from + 2 * FORWARD[turn]];
  if (SQUARES[one] && !grid[one]) {
    targets.push(one);
    if (SQUARES[from]?.endsWith(PAWN_RANK[turn]) && !grid[two]) targets.push(two);
  }
  for (const ray of PAWN_CAPTURES[turn][from] ?? []) {
    for (const to of ray) {
      if (to === enPassant || grid[to]?.side === opponentOf(turn)) targets.push(to);
    }
  }
  return targets;
}

function targetsOf(situation: Situation, role: Role, from: Cell): Cell[] {
  if (role === 'pawn') return pawnTargets(situation, from);
  const targets: Cell[] = [];
  for (const ray of RAYS[role][from] ?? []) {
    for (const to of ray) {
      const piece = situation.grid[to];
      if (piece?.side !== situation.turn) targets.push(to);
      if (piece) break;
    }
  }
  return targets;
}

/** The king neither leaves a check nor passes one. Where it arrives is judged as for any move. */
function mayCastle({ grid, turn, castling }: Situation, way: Castling): boolean {
  const { letter, side, king, rook, between } = way;
  if (side !== turn || !castling.includes(letter)) return false;
  if (between.some((cell) => grid[cell])) return false;
  return !isAttacked(grid, king.from, turn) && !isAttacked(grid, rook.to, turn);
}

/** Some of them may leave the king in check. */
function possibleSteps(situation: Situation, only?: Role): Step[] {
  const { grid, turn } = situation;
  const steps: Step[] = [];
  grid.forEach((piece, from) => {
    if (piece?.side !== turn || (only && piece.role !== only)) return;
    const { role } = piece;
    for (const to of targetsOf(situation, role, from)) {
      const promotes = role === 'pawn' && SQUARES[to]?.endsWith(LAST_RANK[turn]);
      if (promotes) steps.push(...PROMOTED.map((promotion) => ({ role, from, to, promotion })));
      else steps.push({ role, from, to, promotion: null });
    }
  });
  if (only && only !== 'king') return steps;
  for (const way of CASTLINGS) {
    if (mayCastle(situation, way)) steps.push(way.king);
  }
  return steps;
}

function isSafe(situation: Situation, step: Step): boolean {
  return !isChecked(after(situation, step), situation.turn);
}

/** All of them, or those with one aim. */
export function legalSteps(situation: Situation, aim?: Aim): Step[] {
  return possibleSteps(situation, aim?.role).filter(
    (step) => (!aim || step.to === aim.to) && isSafe(situation, step),
  );
}

/** One kind of piece at a time, since the first nearly always has one. */
export function hasLegalStep(situation: Situation): boolean {
  return ROLES.some((role) =>
    possibleSteps(situation, role).some((step) => isSafe(situation, step)),
  );
}

/** A FEN names the square only then. */
export function mayTakeEnPassant(situation: Situation): boolean {
  const { enPassant: to } = situation;
  return to !== NOWHERE && legalSteps(situation, { role: 'pawn', to }).length > 0;
}
