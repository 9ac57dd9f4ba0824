import type { Advice } from '../../machines/core/advisor.ts';
import type { GameTypes } from '../../machines/core/game.ts';
import type { LegalMove } from '../../machines/core/moves.ts';

/** Turns a game's data into sentences of one language. */
export interface GameWords<T extends GameTypes = GameTypes> {
  entry(entry: T['entry'], names: readonly string[]): string;
  /** For an entry that is too long for the log's single line. */
  brief?(entry: T['entry']): string | undefined;
  refusal(refusal: T['refusal']): string;
  /** Names a move in a hint or a review. */
  move(move: T['move']): string;
  /** One of the reasons that a hint gives, as a sentence. */
  reason?(reason: T['reason']): string;
  /** Says where in the game a position is, after so many decisions. */
  when(seen: T['observation'], decisions: number): string;
  /** Shows the advisor's value for a move, given in notation. */
  worth(value: number, seen: T['observation'], move: string): string;
  /** What those values are, as a heading. */
  readonly worthIs: string;
  /** The game's own reasons to refuse a setup, by the name of the check. */
  readonly setupFaults?: Readonly<Record<string, string>>;
  /** How moves are typed. */
  readonly notation: string;
}

export function reasonsOf(words: GameWords, { reasons = [] }: Advice): string[] {
  return reasons.flatMap((reason) => words.reason?.(reason) ?? []);
}

/** Names one of the legal moves, given in notation. */
export function nameMove(words: GameWords, legal: readonly LegalMove[], text: string): string {
  const move = legal.find((each) => each.text === text);
  return move ? words.move(move) : text;
}
