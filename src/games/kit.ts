import type { Game, GameTypes } from '../../machines/core/game.ts';
import type { Match } from '../../machines/core/match.ts';
import type { GameWords } from '../text/game-words.ts';
import type { Translated } from '../text/language.ts';

/** A game's place among several that have one result, which the players call a match. */
export interface SeriesPart {
  /** The same for a finished game and the one that follows it. */
  readonly key: string;
  /** Counted from 1. */
  readonly number: number;
  /** The last game's standing is that of the whole series. */
  readonly isLast: boolean;
}

/** What the browser and the command line both need of a game. */
export interface Kit<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly words: Translated<GameWords<T>>;
  /** Whether the players play each other or the house. Chances are plotted for one, chips for the other. */
  readonly contest: 'duel' | 'house';
  /** Whether there is a deal of the day, for two seats, against the hard computer. */
  readonly hasDailyDeal?: boolean;
  /** The moves that only say how long a game goes on. `simulate` never leaves them to a bot. */
  readonly lengthMoves?: readonly T['move']['type'][];
  /** The moves made as its players count them, where that is not the length of a save's list. */
  movesMade?(match: Match<T>): number;
  seriesOf?(match: Match<T>): SeriesPart | undefined;
  /** For a setup that is no fair start, such as a position of one's own. No tally counts its games. */
  isPractice?(setup: T['setup']): boolean;
  /** For a game with an analysis board: one analysis with all the lines of two. */
  mergeAnalyses?(setup: T['setup'], own: string, other: string): Promise<string>;
  /** Against the house: the chips that the advisor's values are a share of. */
  stakeOf?(seen: T['observation']): number;
  /** How well each seat did in a finished game, in the unit of the advisor's values. */
  results(match: Match<T>): number[];
}

/** A win counts 1, and a tie a half. */
export function duelResults({ game, snapshot, setup }: Match): number[] {
  const { winner } = game.standing(snapshot);
  return setup.players.map((_, seat) => (winner === null ? 1 / 2 : Number(winner === seat)));
}
