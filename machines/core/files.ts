import * as v from 'valibot';
import type { GameTypes } from './game.ts';
import type { Text } from './language.ts';
import { MAX_FILE_BYTES, MAX_GAMES_IN_FILE } from './limits.ts';
import type { Match } from './match.ts';
import type { Profile } from './profile.ts';
import { fail, ok, type Result } from './result.ts';
import { parseSave, type Save, type SaveProblem } from './save.ts';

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
  /** What tells it from the file's other games, beside the names. */
  readonly caption?: string;
  /** Its moves as its players count them, where that is not the length of the list. */
  readonly length?: number;
};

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
  /** Knows the text of a remark again, in any language. */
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
  /** Never throws. A game that cannot be read does not cost the others. */
  read(text: string, seed: string): Iterable<Found>;
  write(match: Match<T>, additions: Additions<T>): string;
  /** Whether it can hold a review's remarks. */
  readonly takesRemarks?: boolean;
}

export interface GameFiles<T extends GameTypes = GameTypes> {
  readonly formats: readonly FileFormat<T>[];
  /** Leaves behind what a setup says about the rest of an imported game, for another way to go on. */
  withoutImport?(setup: T['setup']): T['setup'];
  /** For a game with an analysis board: one analysis with all the lines of two. */
  mergeAnalyses?(setup: T['setup'], own: string, other: string): string;
}

/** Another format may open with a comment in braces, but not with one that reads like a key. */
function looksLikeSave(text: string): boolean {
  return /^\{\s*(?:["}]|$)/.test(text);
}

/** Such a text is in no other format, though the analysis in it may read like one. */
const SAVE_INSIDE = /"format"\s{0,9}:\s{0,9}\d{1,9}\s{0,9},/;

const FENCE = /```(?:[a-z]{0,20}[ \t]{0,9}\r?\n)?/i;
const INLINE_CODE = /^`([^`]+)`$/;

/** What a chat has put between code fences, without the talk around it. */
function codeIn(text: string): string[] {
  const between = text.split(FENCE).filter((_, index) => index % 2 === 1);
  return [...between, INLINE_CODE.exec(text)?.[1] ?? ''].map((code) => code.trim()).filter(Boolean);
}

/** Several saves in one file, one on each line. */
function isCollection(text: string): boolean {
  return /^\{[^\n]*\}[ \t\r]*\n\s*\{/.test(text);
}

const unreadSchema = v.pipe(
  v.string(),
  v.startsWith('{"unread":'),
  v.parseJson(),
  v.object({ unread: v.string() }),
);

/** A line of a collection for a stored text that does not open, so that it is not left behind. */
export function unreadLine(text: string): string {
  return JSON.stringify({ unread: text });
}

const PROFILE_LINE = /^[ \t]{0,99}\{[ \t]{0,99}"profile"[ \t]{0,99}:.*/gm;

/** A collection's line for what outlasts games. Readers of games skip it. */
export function profileLine(profile: Profile): string {
  return JSON.stringify({ profile });
}

export function profileLinesIn(text: string): string[] {
  return text.trim().match(PROFILE_LINE) ?? [];
}

function readLine(line: string, spareSeed: string): Found {
  const kept = v.safeParse(unreadSchema, line);
  return kept.success
    ? fail({ type: 'keptUnread', text: kept.output.unread })
    : parseSave(line, () => spareSeed);
}

function* gamesIn(
  text: string,
  spareSeed: string,
  formats: readonly FileFormat[],
): Iterable<Found> {
  const isJson = looksLikeSave(text) || SAVE_INSIDE.test(text);
  const format = isJson ? undefined : formats.find((each) => each.recognizes(text));
  if (format) yield* format.read(text, spareSeed);
  else if (isCollection(text)) {
    for (const [line] of text.matchAll(/\S[^\n]*/g)) yield readLine(line, spareSeed);
  } else if (text.startsWith('{')) yield readLine(text, spareSeed);
}

/** Lists the games in a text. Other formats are only loaded for a text that is no save. */
export async function findGames(
  input: string,
  spareSeed: string,
  loadFormats: () => Promise<readonly FileFormat[]>,
): Promise<Result<Found[], FileProblem>> {
  if (input.length > MAX_FILE_BYTES) return fail({ type: 'fileTooLarge' });
  const text = input.trim().replaceAll(PROFILE_LINE, '').trim();
  if (text === '') return fail({ type: input.trim() === '' ? 'emptyFile' : 'noGame' });

  const formats = looksLikeSave(text) ? [] : await loadFormats();
  const isGame = (part: string): boolean =>
    looksLikeSave(part) || formats.some((format) => format.recognizes(part));
  const pasted = looksLikeSave(text) ? [] : codeIn(text).filter(isGame);
  const games: Found[] = [];
  for (const part of pasted.length > 0 ? pasted : [text]) {
    for (const game of gamesIn(part, spareSeed, formats)) {
      if (games.push(game) > MAX_GAMES_IN_FILE) return fail({ type: 'tooManyGames' });
    }
  }
  // The most general format is tried last, and named first.
  const tried = formats.map(({ extension }) => extension.toUpperCase()).toReversed();
  return games.length > 0 ? ok(games) : fail({ type: 'unknownFormat', tried });
}
