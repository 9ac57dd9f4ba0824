import { blame, demand } from './faults.ts';
import type { Game } from './game.ts';
import type { Forfeit } from './record.ts';
import type { GameTypes, Seat, Setup, Viewer } from './types.ts';

/** A game and one moment of it. */
export interface Moment<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly snapshot: T['snapshot'];
  readonly setup?: Setup;
  /** Who has given up or run out of time, in a game whose chart has no move for that. The limit of moves ends a game this way too. */
  readonly forfeit?: Forfeit;
}

export function isOver({ snapshot, forfeit }: Pick<Moment, 'snapshot' | 'forfeit'>): boolean {
  return snapshot.status === 'done' || forfeit?.endsGame === true;
}

export function isCovered({ game, snapshot }: Moment): boolean {
  return game.cover?.isCovered(snapshot) ?? false;
}

export function awaitedOf(moment: Moment): readonly Seat[] {
  if (isOver(moment)) return [];
  const { game, snapshot, setup } = moment;
  const seats = blame(game, 'awaited', () => game.awaited(snapshot));
  const count = setup?.players.length ?? game.players.max;
  const isSeat = (seat: Seat): boolean => Number.isInteger(seat) && seat >= 0 && seat < count;
  const isList = Array.isArray(seats) && seats.every(isSeat);
  demand(isList, game, 'awaited', 'return a list of this table’s seats, such as [0]', seats);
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

/** These would reach another device as nothing, or as `{}`. */
function isData(value: unknown): boolean {
  return typeof value !== 'function' && !(value instanceof Set || value instanceof Map);
}

export function seenBy<T extends GameTypes>(
  { game, snapshot }: Moment<T>,
  viewer: Viewer,
): T['observation'] {
  const seen = blame(game, 'observe', () => game.observe(snapshot, viewer));
  const isObject = typeof seen === 'object' && seen !== null && !(seen instanceof Promise);
  demand(isObject, game, 'observe', 'return an object of what the viewer may see', seen);
  for (const [name, value] of Object.entries(seen))
    demand(isData(value), game, `“${name}” in the result of observe`, 'be plain JSON', value);
  return seen;
}
