import type { GameTypes } from './game.ts';
import { MAX_FILE_BYTES, MAX_GAMES_IN_FILE } from './limits.ts';
import type { Match } from './match.ts';
import { fail, ok, type Result } from './result.ts';
import { parseSave, type Save, type SaveProblem } from './save.ts';

export type FileProblem =
  | SaveProblem
  | { readonly type: 'fileTooLarge' | 'emptyFile' | 'unknownFormat' | 'tooManyGames' }
  | { readonly type: 'unclosedComment' }
  | { readonly type: 'unclosedTag'; readonly name: string }
  | { readonly type: 'strayWord'; readonly number: number; readonly word: string }
  | { readonly type: 'unknownGame'; readonly game: string };

/** One game of a file, not yet replayed. */
export type Found = Result<Save, FileProblem> & {
  /** What tells it from the file's other games, beside the names. */
  readonly caption?: string;
};

/** A format of a game's own, beside the save that all games have. */
export interface FileFormat<T extends GameTypes = GameTypes> {
  readonly extension: string;
  recognizes(text: string): boolean;
  /** Never throws. A game that cannot be read does not cost the others. */
  read(text: string, seed: string): Iterable<Found>;
  write(match: Match<T>, isoDate: string): string;
}

/** Such a format may note under `imported` what else its file said. A fresh start leaves that behind. */
export function withoutImport<Setup extends object>(setup: Setup): Setup {
  return { ...setup, imported: undefined };
}

const UTF8_MARK = [0xef, 0xbb, 0xbf];
const BYTE_ORDER_MARKS = [
  { bytes: [0xff, 0xfe], encoding: 'utf-16le' },
  { bytes: [0xfe, 0xff], encoding: 'utf-16be' },
];

/** What Windows-1252 has at 0x80 to 0x9f. Some versions of Node decode it as Latin-1. */
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';
const FIRST_WINDOWS_EXTRA = 0x80;

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const marked = BYTE_ORDER_MARKS.find((mark) =>
    mark.bytes.every((byte, at) => bytes[at] === byte),
  );
  if (marked) return marked.encoding;
  // Every format begins with an ASCII character, whose other half in UTF-16 is zero.
  if (bytes[1] === 0) return 'utf-16le';
  return bytes[0] === 0 ? 'utf-16be' : undefined;
}

function fromWindows1252(bytes: Uint8Array): string {
  const codes = new Uint16Array(bytes);
  for (let at = 0; at < codes.length; at++) {
    const extra = (codes[at] ?? 0) - FIRST_WINDOWS_EXTRA;
    if (extra >= 0 && extra < WINDOWS_EXTRAS.length) codes[at] = WINDOWS_EXTRAS.charCodeAt(extra);
  }
  return new TextDecoder('utf-16le').decode(codes);
}

/** Reads UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. */
export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const hasMark = UTF8_MARK.every((byte, at) => bytes[at] === byte);
    return fromWindows1252(bytes.subarray(hasMark ? UTF8_MARK.length : 0));
  }
}

/** A PGN may open with a comment in braces, but not with one that reads like a key. */
function looksLikeSave(text: string): boolean {
  return /^\{\s*(?:["}]|$)/.test(text);
}

/** Lists the games in a text. Other formats are only loaded for a text that is no save. */
export async function findGames(
  input: string,
  spareSeed: string,
  loadFormats: () => Promise<readonly FileFormat[]>,
): Promise<Result<Found[], FileProblem>> {
  if (input.length > MAX_FILE_BYTES) return fail({ type: 'fileTooLarge' });
  const text = input.trim();
  if (text === '') return fail({ type: 'emptyFile' });

  const formats = looksLikeSave(text) ? [] : await loadFormats();
  const format = formats.find((candidate) => candidate.recognizes(text));
  if (!format) {
    if (!text.startsWith('{')) return fail({ type: 'unknownFormat' });
    const save = parseSave(text, spareSeed);
    return save.ok ? ok([save]) : save;
  }
  const games: Found[] = [];
  for (const game of format.read(text, spareSeed)) {
    if (games.push(game) > MAX_GAMES_IN_FILE) return fail({ type: 'tooManyGames' });
  }
  return games.length > 0 ? ok(games) : fail({ type: 'unknownFormat' });
}
