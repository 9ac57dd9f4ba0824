import { legalMoves, type GameTypes, type Seat } from './game.ts';
import type { Match } from './match.ts';
import { seedRandom } from './random.ts';
import type { Level } from './schema.ts';

/** A computer player's level, a hint, or the judging of a move that was made. */
export type Purpose = Level | 'hint' | 'review';

/** All that an advisor is told. It is plain data, so it can go to a worker. */
export interface Question<T extends GameTypes = GameTypes> {
  readonly purpose: Purpose;
  readonly seat: Seat;
  readonly seen: T['observation'];
  readonly legal: readonly T['move'][];
  /** The advisor's own random stream. */
  readonly seed: string;
  /** In a review, the move that was made. */
  readonly played?: string;
}

export interface Advice {
  readonly move: string;
  /** What the options that were weighed are worth to the seat. More is better. */
  readonly values: Readonly<Record<string, number>>;
}

export interface Advisor<T extends GameTypes = GameTypes> {
  advise(question: Question<T>): Advice | Promise<Advice>;
}

/** Asks about the match as it stands, or about an earlier position of it. */
export function questionFor<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
  purpose: Purpose,
  snapshot = match.snapshot,
): Question<T> {
  const { game } = match;
  // A game with computers repeats exactly, yet a quarter of a hash tells them nothing of the deal.
  const [stream] = seedRandom(`${match.seed} advisor ${seat} ${match.moves.length}`);
  const legal = legalMoves(game, snapshot, [seat]);
  return { purpose, seat, seen: game.observe(snapshot, seat), legal, seed: String(stream) };
}

/** The first computer player that the match waits for. */
export function awaitedComputer(match: Match): { seat: Seat; level: Level } | undefined {
  for (const seat of match.game.awaited(match.snapshot)) {
    const level = match.setup.players[seat]?.bot;
    if (level !== undefined) return { seat, level };
  }
  return undefined;
}

/** The first of the items with the highest worth. */
export function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const worths = items.map(worth);
  const winner = items[worths.indexOf(Math.max(...worths))];
  if (winner === undefined) throw new Error('There is nothing to choose from');
  return winner;
}
