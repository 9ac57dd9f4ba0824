import type { Text } from './language.ts';
import type { MatchRecord } from './record.ts';
import type { Result } from './result.ts';
import type { Save, SaveProblem } from './save.ts';
import type { GameTypes } from './types.ts';

// What a game gives for file formats of its own.

export type FileProblem =
  | SaveProblem
  | { readonly type: 'fileTooLarge' | 'emptyFile' | 'noGame' | 'tooManyGames' }
  | { readonly type: 'unknownFormat'; readonly tried: readonly string[] }
  /** In the words of a game's own format. */
  | { readonly type: 'unreadable'; readonly reason: Text }
  | { readonly type: 'keptUnread'; readonly text: string }
  | { readonly type: 'unknownGame'; readonly game: string; readonly known: readonly string[] };

/** One game of a file, not yet replayed. */
export type Found = Result<Save, FileProblem> & {
  /** Tells it apart from the file's other games, together with the players' names. */
  readonly caption?: string;
  /** Its moves as its players count them, where that is not the length of the list. */
  readonly length?: number;
};

/** Reads one game of a file, with this seed if it has none. Never throws, so a bad game does not cost the others. */
export type GameReader = (spareSeed: string) => Found;

export const MARK_SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' } as const;
export type Mark = keyof typeof MARK_SIGNS;

/** What a review says about the move that was made in a position. */
export interface Remark<T extends GameTypes = GameTypes> {
  readonly before: T['snapshot'];
  readonly mark: Mark;
  readonly text: string;
  /** The better move, and how it would go on. */
  readonly better: readonly string[];
}

export interface Remarks<T extends GameTypes = GameTypes> {
  readonly remarks: readonly Remark<T>[];
  /** Recognises the text of a remark, in any language. */
  markIn(this: void, comment: string): Mark | undefined;
}

/** What a file may hold beside the game itself. */
export interface Additions<T extends GameTypes = GameTypes> {
  /** When it was played, such as `2026-03-01`. */
  readonly day?: string;
  readonly analysis?: string;
  readonly review?: Remarks<T>;
}

/** A format of a game's own, beside the save that all games have. */
export interface FileFormat<T extends GameTypes = GameTypes> {
  readonly extension: string;
  recognizes(text: string): boolean;
  /** Only finds where the games are, so that a file with too many is refused before any is read. */
  split(text: string): Iterable<GameReader>;
  /** For a format that is slow even to split: how many games a quick scan finds. */
  countAtLeast?(text: string): number;
  write(match: MatchRecord<T>, additions: Additions<T>): string;
  /** Whether it can hold a review's remarks. */
  readonly takesRemarks?: boolean;
}

export interface GameFiles<T extends GameTypes = GameTypes> {
  readonly formats: readonly FileFormat<T>[];
  /** Removes an import's result and notes from a setup, so that the game can continue differently. */
  withoutImport?(setup: T['setup']): T['setup'];
  /** For a game with an analysis board: one analysis with all the lines of two. */
  mergeAnalyses?(setup: T['setup'], own: string, other: string): string;
}
