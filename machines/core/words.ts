import type { GameTypes, Viewer } from './types.ts';
import type { Language, Translated } from './language.ts';

/** Turns a game's data into sentences of one language. */
export interface GameWords<T extends GameTypes = GameTypes> {
  entry(entry: T['entry'], names: readonly string[]): string;
  /** For an entry that is too long for the log's single line. */
  brief?(entry: T['entry']): string | undefined;
  refusal(refusal: T['refusal']): string;
  /** What to say when one of the chart's guards has said no, by its name. */
  readonly guards?: Readonly<Record<string, string>>;
  /** Names a move on a button, in a hint or in a review. */
  move(move: T['move']): string;
  /** Names the gestures, by their type, where the generated tests are shown. */
  readonly gestures?: Readonly<Record<string, string>>;
  /** One of the reasons that a hint gives, as a sentence. */
  reason?(reason: T['reason']): string | undefined;
  /** Says where in the game a position is, after so many decisions. */
  when(seen: T['observation'], decisions: number): string;
  /** Shows the advisor's value for a move, given in notation. */
  worth(value: number, seen: T['observation'], move: string): string;
  /** What those values are, as a heading. */
  readonly worthIs: string;
  /** The game's own reasons to refuse a setup, by the name of the check. */
  readonly setupFaults?: Readonly<Record<string, string>>;
  /** The names of its computer's levels. */
  readonly levels?: Readonly<Record<string, string>>;
  /** How moves are typed. */
  readonly notation: string;
}

/** Any of the words, for all languages at once or for each. */
export type GivenWords<T extends GameTypes = GameTypes> = Partial<GameWords<T>> &
  Partial<Translated<Partial<GameWords<T>>>>;

/** Wraps text in ANSI attributes, such as `1` for bold, or leaves it plain. */
export type Paint = (attributes: string, text: string) => string;

export interface Scene<T extends GameTypes = GameTypes> {
  readonly seen: T['observation'];
  readonly names: readonly string[];
  readonly viewer: Viewer;
  /** Also where the table has ended the game, which the observation does not show. */
  readonly isOver?: boolean;
  readonly language: Language;
  readonly paint: Paint;
}

/** The table as lines of text. */
export interface Terminal<T extends GameTypes = GameTypes> {
  draw(scene: Scene<T>): string[];
  /** For a term of an invitation that the app shows as a picture. */
  drawTerms?(setup: T['setup']): string[];
}
