import type { GameTypes, Seat, Seated } from './types.ts';
import type { Player } from './schema.ts';

/** One move or gesture, with the positions around it. */
export interface ModelStep<T extends GameTypes> {
  readonly from: T['snapshot'];
  readonly event: Seated<T['move'] | T['gesture']>;
  readonly to: T['snapshot'];
}

interface Boundary<T extends GameTypes> {
  isAt(this: void, step: ModelStep<T>): boolean;
}

interface Opening {
  readonly setup?: object;
  readonly seed?: string;
  readonly moves: readonly string[];
}

/** What generated tests cannot work out from a game by themselves. All of it is optional. */
export interface Model<T extends GameTypes = GameTypes> {
  /** Fields of a setup, for options that have only a schema. `pick` chooses at random. */
  setup?(pick: <Value>(values: readonly Value[]) => Value, players: readonly Player[]): object;
  /** Games that chance would hardly ever bring about, each as far as its moves go. The search plays on from there. */
  readonly openings?: readonly Opening[];
  /** Moves and gestures worth trying beside the candidates, legal or not. */
  tries?(snapshot: T['snapshot'], seat: Seat): readonly (T['move'] | T['gesture'])[];
  /** Steps at the edge of a rule, by name. The search goes after each. */
  readonly boundaries?: { readonly [name: string]: Boundary<T>['isAt'] };
  /** Random play need not end it, as with a puzzle. */
  readonly isOpenEnded?: boolean;
  /** The lists in an observation that another implementation may give in any order. */
  readonly unordered?: readonly string[];
}
