import type { Mark } from './files.ts';
import type { GameTypes, Standing } from './game.ts';

export interface Finished<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly log: readonly T['entry'][];
  readonly standing: Standing;
}

/** How well a seat does, in a game where that is not its share of the win. */
export interface Measure<T extends GameTypes = GameTypes> {
  /** For each seat, in the unit of the advisor's values. */
  results(finished: Finished<T>): number[];
  /** The least loss for each of a review's marks. */
  readonly marks: Readonly<Record<Mark, number>>;
  /** What the advisor's values are a share of. */
  stakeOf(seen: T['observation']): number;
  /** The moves that only say how long a game goes on. `simulate` never leaves them to a bot. */
  readonly lengthMoves?: readonly T['move']['type'][];
}

/** A tie splits the win, so the shares sum to 1. */
export function sharesOfWin({ ranks }: Standing): number[] {
  const leaders = ranks.filter((rank) => rank === 1).length;
  return ranks.map((rank) => (rank === 1 ? 1 / leaders : 0));
}
