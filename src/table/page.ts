import type { ReactNode } from 'react';
import type { Game, Lazy } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Lesson } from '../../machines/core/lesson.ts';
import type { Advice, LegalMove } from '../../machines/core/question.ts';
import type { Level } from '../../machines/core/schema.ts';
import type { GameTypes, Seat, Standing, Viewer } from '../../machines/core/types.ts';
import type { Notice } from '../ui/Prompt.tsx';
import type { Ending } from '../ui/Result.tsx';
import type { Sound } from '../ui/sound.ts';
import type { Sent } from './stage.ts';

export interface TakebackRequest {
  readonly mayAsk: boolean;
  ask(this: void): void;
  /** Set while somebody has asked: the sentence, and this screen's buttons. */
  readonly open?: { readonly question: string; readonly answers: ReactNode };
}

/** The start of a long log, which comes only on request. */
export interface OlderLog {
  readonly state: 'idle' | 'loading' | 'failed';
  /** Asks for the next page. */
  fetch(this: void): void;
}

/** All that a view is given. It decides no rule and cannot reach a hidden card. */
export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seen: T['observation'];
  /** What the people at the screen may do now. */
  readonly legal: readonly LegalMove<T>[];
  readonly log: readonly T['entry'][];
  /** Set while `log` lacks its start, which happens only to a board with `takesCutLog`. */
  readonly olderLog?: OlderLog;
  readonly players: readonly { readonly name: string; readonly bot?: Level }[];
  /** The seats of the people at this screen. */
  readonly seats: readonly Seat[];
  readonly viewer: Viewer;
  readonly mover: Seat | null;
  /** At a live table: all seats that the game waits for. */
  readonly awaited?: readonly Seat[];
  /** Takes a move in the game's notation, or a gesture. The table says why a move is refused. */
  send(this: void, action: string | T['gesture']): void;
  readonly notice: Notice | null;
  /** Clears a refusal, once the player has gone on to something else. */
  dismissNotice(this: void): void;
  readonly hint: Advice | null;
  readonly allowsHints: boolean;
  /** Set while a hint is asked for or shown. It is for the present position only. */
  readonly dropHint?: () => void;
  /** In a replay: the log up to the end of the game. */
  readonly wholeLog?: readonly T['entry'][];
  /** In a replay: the seat of a player who was alone at this device. The board is seen from there. */
  readonly nearSeat?: Seat;
  /** Set where a takeback needs the consent of somebody at another screen. */
  readonly takeback?: TakebackRequest;
  /** From the game's `standing`, if it has one. */
  readonly scores?: readonly number[];
  /** The seats that have given up or run out of time, where the chart has no move for that. */
  readonly forfeited?: readonly Seat[];
  /** Null until the game is over. */
  readonly standing: Standing | null;
  /** Set once the game is over and its last move has been seen. */
  readonly ending: Ending | null;
}

export interface GameProps<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
}

export interface SetupProps<T extends GameTypes = GameTypes> extends GameProps<T> {
  start(this: void, setup: T['setup']): void;
}

export interface TurnProps<T extends GameTypes = GameTypes> {
  readonly entries: readonly T['entry'][];
  /** With what everybody sees after the turn, the picture is large: real cards, captions and the score. */
  readonly seen?: T['observation'];
}

/** For a game whose log can be told in pictures, one for each turn. */
export interface Story<T extends GameTypes = GameTypes> {
  startsTurn(entry: T['entry'], before: T['entry']): boolean;
  /** For a turn, given its first entry, that the log shows only while it is the latest. */
  isMinor?(entry: T['entry']): boolean;
  /** A `figure`. What has `data-detail` in it is left out where the log is a single line. */
  Turn(this: void, props: TurnProps<T>): ReactNode;
}

/** Something worth a cheer, in a word or two. */
export interface Highlight {
  readonly text: string;
  /** The players whom it is about. */
  readonly seats: readonly Seat[];
}

/** What the start screen needs of a game. It loads ahead of the board. */
export interface StartPage<T extends GameTypes = GameTypes> extends GameProps<T> {
  /** The picture above the setup form. */
  Emblem(this: void, props: GameProps<T>): ReactNode;
  SetupForm(this: void, props: SetupProps<T>): ReactNode;
  /** Whether there is a deal of the day, for two seats, against the hard computer. */
  readonly hasDailyDeal?: boolean;
  readonly lesson?: Lazy<Lesson>;
}

/** What the browser needs of a game. */
export interface GamePage<T extends GameTypes = GameTypes> extends StartPage<T> {
  Board(this: void, props: BoardProps<T>): ReactNode;
  Rules(this: void, props: GameProps<T>): ReactNode;
  /** Whether the board is right with only the end of a long log. Otherwise it waits for the rest. */
  readonly takesCutLog?: boolean;
  readonly story?: Story<T>;
  /** Whether the cover speaks of cards, and shows their backs. */
  readonly hasCards?: boolean;
  /** Names the next game, where that is more than a rematch. */
  nextGame?(seen: T['observation'], language: Language): string | undefined;
  /** Shows on an invitation what words cannot, such as a set-up position. */
  TermsPicture?(this: void, props: { readonly setup: T['setup'] }): ReactNode;
  /**
   * What a move changes that the mover knows already, shown while a server has yet to answer.
   * It returns `seen` itself for a move that will be refused.
   */
  predict?(this: void, seen: T['observation'], sent: Sent<T>): T['observation'];
  /** The sound of a change on the table, given the entry that it logged, if any. */
  sound?(entry: T['entry'] | undefined): Sound | null;
  /** How many milliseconds the table stands still before it shows an entry, where not the usual. */
  pauseBefore?(this: void, entry: T['entry']): number | undefined;
  /** Marks an entry that is worth a cheer. The table marks the win itself. */
  highlight?(entry: T['entry'], language: Language): Highlight | null;
}

/** A game's own views. Each that it leaves out has a default. */
export interface Views<T extends GameTypes = GameTypes> extends Partial<GamePage<T>> {
  /** More of them, which the start screen does not wait for. */
  readonly later?: ViewsLoader<T>;
}

export type ViewsLoader<T extends GameTypes = GameTypes> = () => Promise<{ default: Views<T> }>;

/** Types the views by their game. */
export function defineViews<T extends GameTypes>(
  game: Game<T>,
  views: NoInfer<Views<T>>,
): Views<T> {
  return { ...views, game };
}
