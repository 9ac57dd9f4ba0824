import type { FileProblem } from '../../core/files.ts';
import { excerpt, MAX_MOVES } from '../../core/limits.ts';
import type { GameResult } from '../setup.ts';

/** One game of a file: its tags and its main line as written. No move is checked yet. */
export interface PgnGame {
  readonly tags: Map<string, string>;
  readonly moves: string[];
  result: GameResult | undefined;
  /** The first thing that makes the main line uncertain. */
  problem: FileProblem | undefined;
}

const MAX_TAGS = 200;
const MAX_TAG_LINE = 2000;
/** Longer than any move with its number and marks. */
const MAX_WORD = 60;
const ROSTER = /^(?:Event|Site|Date|Round|White|Black|Result)$/;

const TAG_START = /\[[ \t]{0,20}([\w-]{1,100})[ \t]{0,20}"/y;
const TAG_VALUE = /^((?:\\.|[^\\"\r\n])*)"[ \t]*\]/;
/** Quotes and backslashes inside a value are often left unescaped. */
const SLOPPY_TAG_VALUE = /^([^\r\n]*?)"[ \t]*\]/;
const NOISE = /\s+|\$\d*|e\. p\./y;
const SPACED_CASTLING = /[0O](?: ?[-–] ?[0O]){1,2}(?![\w/])[+#!?]{0,4}/y;
const RESULT = /(?:(1|0|1\/2|½|0[.,]5) ?[-–—:] ?(1\/2|1|0[.,]5|0|½)|1\/2|½|\*)(?![\w.])/y;
const MOVE_NUMBER = /([1-9]\d{0,5})(?:[ ]?[.…][.… ]{0,5}|(?=[\s)]))|[.…]+/y;
/** A word ends after its check sign, since a result may follow with no space. */
const WORD = /[^\s{}()[\];$+#]*(?:\([QRBNDTLS]\))?[+#]*/y;
const TRAILING_VERDICT = /(?<=[\dO])[=±∓⩲⩱∞][=/]*$/;
const ANNOTATION = /^(?:[^\p{L}\p{N}]+|e\.?p\.?[+#!?]*|N|TN)$/u;
const LOOKS_LIKE_MOVE = /[a-h][1-8]|^[oO0]-?[oO0]/i;
const NULL_MOVE = '--';
const COMMENT_END = /\}|[\r\n](?=\[(?:Event|White) ")/g;
const LINE_END = /[\r\n]/g;
const NEXT_TAGS = /[\r\n](?=\[\w)/g;

function resultOf(text: string): GameResult | undefined {
  RESULT.lastIndex = 0;
  const [found, white, black] = RESULT.exec(text) ?? [];
  if (found === undefined || found === '*') return found;
  if (white === '1' && black === '0') return '1-0';
  if (white === '0' && black === '1') return '0-1';
  return white === '0' || white === '1' ? undefined : '1/2-1/2';
}

function newGame(): PgnGame {
  return { tags: new Map(), moves: [], result: undefined, problem: undefined };
}

/** Walks a file once. Variations only change a counter, so their depth costs nothing. */
class Reader {
  readonly #text: string;
  readonly #games: PgnGame[] = [];
  #at = 0;
  #depth = 0;
  #game = newGame();
  #strayWords = 0;

  constructor(text: string) {
    this.#text = text;
  }

  *games(): Generator<PgnGame> {
    while (this.#at < this.#text.length) {
      this.#step();
      if (this.#games.length > 0) yield* this.#games.splice(0);
    }
    this.#finish();
    yield* this.#games;
  }

  #step(): void {
    if (this.#match(NOISE)) return;
    const character = this.#text.charAt(this.#at);
    const isEscape = character === '%' && /^[\r\n]?$/.test(this.#text.charAt(this.#at - 1));
    const tag = character === '[' ? this.#match(TAG_START)?.[1] : undefined;
    if (tag !== undefined) this.#tag(tag);
    else if (character === ';' || isEscape) this.#skipPast(LINE_END);
    else if (character === '{') this.#comment();
    else if ('([])}'.includes(character)) this.#bracket(character);
    else if (this.#depth > 0) this.#match(WORD);
    else this.#movetext();
  }

  #comment(): void {
    if (this.#skipPast(COMMENT_END) !== '}') this.#game.problem ??= { type: 'unclosedComment' };
  }

  /** Books put variations in square brackets too. */
  #bracket(character: string): void {
    this.#at++;
    if ('(['.includes(character)) this.#depth++;
    if (')]'.includes(character) && this.#depth > 0) this.#depth--;
  }

  #tag(name: string): void {
    // A tag begins the next game after any text, or when it is there already.
    const { moves, tags } = this.#game;
    if (moves.length + this.#strayWords > 0 || (ROSTER.test(name) && tags.has(name)))
      this.#finish();

    const rest = this.#text.slice(this.#at, this.#at + MAX_TAG_LINE);
    const [found, value] = TAG_VALUE.exec(rest) ?? SLOPPY_TAG_VALUE.exec(rest) ?? [];
    if (found === undefined || value === undefined) {
      this.#game.problem ??= { type: 'unclosedTag', name };
      this.#game.tags.set(name, '');
      this.#skipPast(LINE_END);
      return;
    }
    this.#at += found.length;
    if (this.#game.tags.size < MAX_TAGS)
      this.#game.tags.set(name, value.replace(/\\(["\\])/g, '$1'));
  }

  #movetext(): void {
    const castling = this.#match(SPACED_CASTLING)?.[0];
    if (castling) return this.#addWord(castling.replaceAll(' ', ''));
    const result = this.#match(RESULT)?.[0];
    if (result) {
      this.#game.result = resultOf(result);
      return this.#finish();
    }
    const number = this.#match(MOVE_NUMBER);
    if (!number) return this.#addWord(this.#match(WORD)?.[0] ?? '');
    // A first move in the middle of a game is the start of another.
    if (number[1] === '1' && this.#game.moves.length > 1) this.#finish();
  }

  #addWord(word: string): void {
    const { moves } = this.#game;
    const isShort = word.length <= MAX_WORD;
    if (isShort && word !== NULL_MOVE && ANNOTATION.test(word)) return;
    // Anything else could be read as a command, such as `resign`, and change the game.
    if (isShort && LOOKS_LIKE_MOVE.test(word)) moves.push(word.replace(TRAILING_VERDICT, ''));
    else if (this.#strayWords++ === 0) {
      this.#game.problem ??= { type: 'strayWord', number: moves.length + 1, word: excerpt(word) };
    }
    if (moves.length + this.#strayWords <= MAX_MOVES) return;
    this.#game.problem = { type: 'tooManyMoves' };
    this.#skipPast(NEXT_TAGS);
    this.#finish();
  }

  /** Text with neither a tag nor a move, such as a title or a footer, is no game. */
  #finish(): void {
    const game = this.#game;
    if (this.#depth > 0) game.problem ??= { type: 'unclosedComment' };
    game.result ??= resultOf(tagOf(game, 'Result') ?? '');
    if (game.tags.size + game.moves.length > 0) this.#games.push(game);
    this.#game = newGame();
    this.#depth = 0;
    this.#strayWords = 0;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text);
    this.#at += found?.[0].length ?? 0;
    return found;
  }

  #skipPast(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at = found === undefined ? this.#text.length : pattern.lastIndex;
    return found;
  }
}

export function tagOf({ tags }: PgnGame, name: string): string | undefined {
  const key = [...tags.keys()].find((given) => given.toLowerCase() === name.toLowerCase());
  return key === undefined ? undefined : tags.get(key)?.trim();
}

export function readPgn(text: string): Iterable<PgnGame> {
  return new Reader(text).games();
}
