import { CHECK_SIGNS, MARK_CHARACTER } from '../marks.ts';
import type { GameResult } from '../setup.ts';

// The tokens of PGN, and of what people write for it.

export const MAX_TAGS = 200;
export const MAX_TAG_LINE = 2000;
/** Longer than any move with its number and marks. */
export const MAX_WORD = 60;
/** A game has each of these once. */
export const ONCE_A_GAME = /^(?:Event|Site|Date|Round|White|Black|Result|FEN)$/;

export const TAG_START = /\[\s{0,20}([\w-]{1,100})\s{0,20}["“„”«'‘]/y;
/** Only for well-known names, since books put variations in square brackets too. */
export const UNQUOTED_TAG =
  /\[[ \t]{0,20}(Event|Site|Date|Round|White|Black|Result|FEN|SetUp|Variant|ECO|TimeControl|(?:White|Black)Elo):?[ \t]{1,20}([^\]"\r\n]{0,200})\]/iy;
export const TAG_VALUE = /^((?:\\.|(?!\] ?\[\w{1,50} )[^\\"\r\n])*)"\s{0,20}\]/;
/** Quotes and backslashes inside a value are often left unescaped, and word processors curl its own. */
export const SLOPPY_TAG_VALUE =
  /^([^\r\n]*?)(?:(?<!\\)"|\\"(?=\][ \t]*(?:[\r\n]|$))|["“”»'’](?=[ \t]*\][ \t]*(?:[\r\n[]|$)))[ \t]*\]/;
export const NOISE = /[\s,]+|e\. p\./y;
export const NAG = /\$\d*/y;
export const SPACED_CASTLING = new RegExp(
  String.raw`[0O](?: ?[-‐-―−] ?[0O]){1,2}(?![\w/])${MARK_CHARACTER}*`,
  'uy',
);
export const RESULT =
  /(?:(1|0|1\/2|½|0[.,]5) ?[-‐-―−:] ?(1\/2|1|0[.,]5|0|½)|1\/2|½|\*)(?!\w|\.\S)/y;
export const MOVE_NUMBER = /([1-9]\d{0,5}|0(?=\.))(?:[ ]?[.…][.… ]{0,5}\)?| ?\)|(?=\s))|[.…]+/y;
/** A figurine may stand apart from its square. */
const FIGURINE = String.raw`(?:[♔-♟]\uFE0E? (?=\w))?`;
const LETTERS = String.raw`[^\s{}()[\];$*,${CHECK_SIGNS}]*(?:\([QRBNDTLS]\))?`;
/** A word ends after its check sign and marks, since a result may follow with no space. */
export const WORD = new RegExp(`${FIGURINE}${LETTERS}${MARK_CHARACTER}*`, 'uy');
/** What ends a sentence or a part of one, and not `e.p.` */
export const FULL_STOP = /(?<!e\.p|[.,])[.,]+$/;
export const ANNOTATION =
  /^(?:(?:[^\p{L}\p{N}]|[Δʘ])+|e\.?p\.?[^\p{L}\p{N}]*|[!?‼⁇⁈⁉]*T?N[^\p{L}\p{N}]*)$/u;
export const LOOKS_LIKE_MOVE = /[a-h][1-8]|^[oO0]-?[oO0]/i;
export const NULL_MOVE = /^(?:--|Z0|0000)$/;
export const COMMENT_END = /\}|[\r\n](?=\[(?:Event|White) ")/g;
export const BRACE = /[{}]/g;
export const LINE_END = /[\r\n]/g;
export const NEXT_TAGS = /[\r\n](?=\[\w)/g;

export function resultOf(text: string): GameResult | undefined {
  RESULT.lastIndex = 0;
  const [found, white, black] = RESULT.exec(text) ?? [];
  if (found === undefined || found === '*') return found;
  if (white === '1' && black === '0') return '1-0';
  if (white === '0' && black === '1') return '0-1';
  return white === '0' || white === '1' ? undefined : '1/2-1/2';
}
