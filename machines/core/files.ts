import * as v from 'valibot';
import type { FileFormat, FileProblem, Found, GameReader } from './format.ts';
import { MAX_FILE_BYTES, MAX_GAMES_IN_FILE } from './limits.ts';
import type { Profile } from './profile.ts';
import { fail, ok, type Result } from './result.ts';
import { parseSave } from './save.ts';

// Finds the games in a file or a pasted text, whatever its format.

/** Another format may open with a comment in braces, but not with one that reads like a key. */
function looksLikeSave(text: string): boolean {
  return /^\{\s*(?:["}]|$)/.test(text);
}

/** A text with this key is a save, even if the analysis in it looks like another format. */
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

function ownFormatOf(text: string, formats: readonly FileFormat[]): FileFormat | undefined {
  const isJson = looksLikeSave(text) || SAVE_INSIDE.test(text);
  return isJson ? undefined : formats.find((format) => format.recognizes(text));
}

function* savesIn(text: string): Iterable<GameReader> {
  if (isCollection(text)) {
    for (const [line] of text.matchAll(/\S[^\n]*/g)) yield (seed) => readLine(line, seed);
  } else if (text.startsWith('{')) yield (seed) => readLine(text, seed);
}

/** Null if there are too many. None has been read by then. */
function splitGames(texts: readonly string[], formats: readonly FileFormat[]): GameReader[] | null {
  if (texts.length > MAX_GAMES_IN_FILE) return null;
  const readers: GameReader[] = [];
  for (const text of texts) {
    const format = ownFormatOf(text, formats);
    if ((format?.countAtLeast?.(text) ?? 0) > MAX_GAMES_IN_FILE) return null;
    for (const reader of format ? format.split(text) : savesIn(text))
      if (readers.push(reader) > MAX_GAMES_IN_FILE) return null;
  }
  return readers;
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
  const readers = splitGames(pasted.length > 0 ? pasted : [text], formats);
  if (!readers) return fail({ type: 'tooManyGames' });
  if (readers.length > 0) return ok(readers.map((read) => read(spareSeed)));
  // The most general format is tried last, and named first.
  const tried = formats.map(({ extension }) => extension.toUpperCase()).toReversed();
  return fail({ type: 'unknownFormat', tried });
}
