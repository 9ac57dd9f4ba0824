import { MAX_MOVES } from '../../core/limits.ts';
import type { GameResult } from '../setup.ts';

/** One game of a file: its tags and its main line as written. No move is checked yet. */
export interface PgnGame {
  readonly tags: Map<string, string>;
  readonly moves: string[];
  result: GameResult | undefined;
  /** Set when a comment or variation never closes, so the main line may have lost moves. */
  unclosed: boolean;
}

const MAX_TAGS = 200;
const MAX_TAG_LINE = 2000;
const TAG_START = /\[[ \t]{0,20}(\w{1,100})[ \t]{0,20}"/y;
/** A tag ends at a quote and a bracket. Quotes inside it are often left unescaped. */
const TAG_VALUE = /^((?:\\.|[^\\\n])*?\\?)"[ \t]*\]/;
const WORD = /[^\s{}()[\];$]+/y;
const SPACE_OR_NAG = /\s+|\$\d*/y;
const COMMENT_END = /\}|\n(?=\[(?:Event|White) ")/g;
const LINE_END = /\n/g;
const BRACKETED_PROMOTION = /\([QRBNDTLS]\)[+#!?]{0,4}/y;
const MOVE_NUMBER = /^\d+(?:[.…]+|$)|^[.…]+/;
const ANNOTATION = /^(?:[!?+\-=/±∓⩲⩱∞□#–−]+|e\.?p\.?[+#!?]*|N|TN)$/;
const NULL_MOVE = '--';

function resultOf(word: string): GameResult | undefined {
  const plain = word.replace(/[–—:]/, '-').replace(/½|0[.,]5/g, '1/2');
  if (plain === '1-0' || plain === '0-1' || plain === '*') return plain;
  return plain === '1/2-1/2' || plain === '1/2' ? '1/2-1/2' : undefined;
}

function newGame(): PgnGame {
  return { tags: new Map(), moves: [], result: undefined, unclosed: false };
}

/** Walks a file once. Variations only change a counter, so their depth costs nothing. */
class Reader {
  readonly #text: string;
  #at = 0;
  #depth = 0;
  #game = newGame();

  constructor(text: string) {
    this.#text = text.replace(/\r\n?/g, '\n');
  }

  *games(): Generator<PgnGame> {
    while (this.#at < this.#text.length) {
      const finished = this.#step();
      if (finished) yield finished;
    }
    if (this.#game.tags.size > 0 || this.#game.moves.length > 0) yield this.#finish();
  }

  #step(): PgnGame | undefined {
    if (this.#match(SPACE_OR_NAG) !== undefined) return undefined;
    const character = this.#text.charAt(this.#at);
    const isEscape = character === '%' && (this.#at === 0 || this.#text[this.#at - 1] === '\n');
    if (character === '[') return this.#tag();
    if (character === ';' || isEscape) this.#skipPast(LINE_END);
    else if (character === '{') this.#game.unclosed ||= this.#skipPast(COMMENT_END) !== '}';
    else if ('()]}'.includes(character)) this.#bracket(character);
    else return this.#word();
    return undefined;
  }

  #bracket(character: string): void {
    this.#at++;
    if (character === '(') this.#depth++;
    if (character === ')' && this.#depth > 0) this.#depth--;
  }

  #tag(): PgnGame | undefined {
    TAG_START.lastIndex = this.#at;
    const [opening = '[', name] = TAG_START.exec(this.#text) ?? [];
    this.#at += opening.length;
    if (name === undefined) return undefined;

    const found = TAG_VALUE.exec(this.#text.slice(this.#at, this.#at + MAX_TAG_LINE));
    if (found) this.#at += found[0].length;
    else this.#skipPast(LINE_END);

    // A tag after moves, or a second Event, begins the next game even if no result ended this one.
    const { moves, tags } = this.#game;
    const isNextGame = moves.length > 0 || (name === 'Event' && tags.has(name));
    const finished = isNextGame ? this.#finish() : undefined;
    const value = found?.[1]?.replace(/\\(["\\])/g, '$1');
    if (value !== undefined && this.#game.tags.size < MAX_TAGS) this.#game.tags.set(name, value);
    return finished;
  }

  #word(): PgnGame | undefined {
    const word = this.#match(WORD) ?? '';
    const promotion = /[18]$/.test(word) ? (this.#match(BRACKETED_PROMOTION) ?? '') : '';
    if (this.#depth > 0) return undefined;
    const { moves } = this.#game;
    this.#game.result = resultOf(word);
    if (this.#game.result) return this.#finish();
    const move = word
      .replace(MOVE_NUMBER, '')
      .replace(/(?<=[\dO])(?:\+[-=/]+|[=±∓⩲⩱∞-][-+=/]*)$/, '');
    const isMove = move === NULL_MOVE || (move !== '' && !ANNOTATION.test(move));
    // One more than the limit is enough to have the game refused.
    if (isMove && moves.length <= MAX_MOVES) moves.push(move + promotion);
    return undefined;
  }

  #finish(): PgnGame {
    const game = this.#game;
    game.unclosed ||= this.#depth > 0;
    game.result ??= resultOf(tagOf(game, 'Result') ?? '');
    this.#game = newGame();
    this.#depth = 0;
    return game;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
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
