import type { Mark } from './format.ts';
import type { GameTypes, Standing } from './types.ts';
import type { Translated } from './language.ts';

export interface Finished<T extends GameTypes = GameTypes> {
  readonly setup: T['setup'];
  readonly log: readonly T['entry'][];
  readonly standing: Standing;
}

export interface MeasureWords {
  /** What the results of `simulate` are, as a sentence. */
  readonly heading: string;
  result(this: void, value: number): string;
  /** What the review's marks measure. */
  readonly legend: string;
  /** What a move gave away, as a sentence. */
  cost(this: void, loss: number): string;
  /** What the review's graph shows. */
  readonly graph: string;
}

/** How well a seat does and what a move is worth, where these are not shares and chances of the win. */
export interface Measure<T extends GameTypes = GameTypes> {
  /** One for each seat. By default its share of the win, or for a player alone the score. */
  results?(finished: Finished<T>): readonly number[];
  /** The results are shares of one win. */
  readonly isShare?: boolean;
  /** No seat is better than another, so `simulate` plays a deal once and not in every rotation. */
  readonly seatsAreAlike?: boolean;
  /** The least loss for each of a review's marks, where the advisor's values are no chances. */
  readonly marks?: Readonly<Record<Mark, number>>;
  /** What the advisor's values are a share of. */
  stakeOf?(this: void, seen: T['observation']): number;
  /** The moves that only say how long a game goes on. `simulate` never leaves them to a bot. */
  readonly lengthMoves?: readonly T['move']['type'][];
  readonly words?: Partial<Translated<Partial<MeasureWords>>>;
}

/** A tie splits the win, so the shares sum to 1. */
export function sharesOfWin({ ranks }: Pick<Standing, 'ranks'>): number[] {
  const leaders = ranks.filter((rank) => rank === 1).length;
  return ranks.map((rank) => (rank === 1 ? 1 / leaders : 0));
}
