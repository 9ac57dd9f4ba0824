import { blame, demand } from './faults.ts';
import type { Game, GameTypes, Seat, Viewer } from './game.ts';

/** A game and one moment of it. */
export interface Moment<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly snapshot: T['snapshot'];
  /** Who has given up or run out of time, in a game whose chart has no move for that. */
  readonly forfeit?: { readonly seats: readonly Seat[]; readonly endsGame: boolean };
}

export function isOver({ snapshot, forfeit }: Moment): boolean {
  return snapshot.status === 'done' || forfeit?.endsGame === true;
}

export function isCovered({ game, snapshot }: Moment): boolean {
  return game.cover?.isCovered(snapshot) ?? false;
}

export function awaitedOf(moment: Moment): readonly Seat[] {
  if (isOver(moment)) return [];
  const { game, snapshot } = moment;
  const seats = blame(game, 'awaited', () => game.awaited(snapshot));
  const isList = Array.isArray(seats) && seats.every(Number.isInteger);
  demand(isList, game, 'awaited', 'return a list of seats, such as [0]', seats);
  return seats;
}

export function toMove(moment: Moment): Seat | null {
  return awaitedOf(moment)[0] ?? null;
}

function isMove(value: unknown): boolean {
  return typeof Object(value).type === 'string';
}

export function candidatesOf<T extends GameTypes>(
  { game, snapshot }: Moment<T>,
  seat: Seat,
): readonly T['move'][] {
  const moves = blame(game, 'candidates', () => game.candidates(snapshot, seat));
  const isList = Array.isArray(moves) && moves.every(isMove);
  demand(isList, game, 'candidates', "return a list of moves, such as [{ type: 'pass' }]", moves);
  return moves;
}

export function seenBy<T extends GameTypes>(
  { game, snapshot }: Moment<T>,
  viewer: Viewer,
): T['observation'] {
  const seen = blame(game, 'observe', () => game.observe(snapshot, viewer));
  const isObject = typeof seen === 'object' && seen !== null;
  demand(isObject, game, 'observe', 'return an object of what the viewer may see', seen);
  return seen;
}
