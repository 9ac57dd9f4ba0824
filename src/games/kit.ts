import type { Game, GameTypes } from '../../machines/core/game.ts';
import type { Match } from '../../machines/core/match.ts';
import type { Translated } from '../text/language.ts';

/** Turns a game's data into sentences of one language. */
export interface GameWords<T extends GameTypes = GameTypes> {
  entry(entry: T['entry'], names: readonly string[]): string;
  refusal(refusal: T['refusal']): string;
  /** Names a move in a hint or a review. */
  move(move: T['move']): string;
  /** Says where in the game a position is, after so many decisions. */
  when(seen: T['observation'], decisions: number): string;
  /** Shows one of the advisor's values. */
  worth(value: number): string;
  /** What those values are, as a heading. */
  readonly worthIs: string;
  /** The game's own reasons to refuse a setup, by the name of the check. */
  readonly setupFaults: Readonly<Record<string, string>>;
  /** How moves are typed. */
  readonly notation: string;
}

/** What the browser and the command line both need of a game. */
export interface Kit<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly words: Translated<GameWords<T>>;
  /** Whether the players play each other or the house. Chances are plotted for one, chips for the other. */
  readonly contest: 'duel' | 'house';
  /** How well each seat did in a finished game, in the unit of the advisor's values. */
  results(match: Match<T>): number[];
}

/** A win counts 1, and a tie a half. */
export function duelResults({ game, snapshot, setup }: Match): number[] {
  const { winner } = game.standing(snapshot);
  return setup.players.map((_, seat) => (winner === null ? 1 / 2 : Number(winner === seat)));
}
