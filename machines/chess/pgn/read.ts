import { excerpt, MAX_MOVES, type FileProblem } from 'spieltisch/core';
import { splitMarks } from '../marks.ts';
import { pgnProblem } from '../messages/pgn.ts';
import type { GameResult } from '../setup.ts';
import { Numbering } from './Numbering.ts';
import {
  ANNOTATION,
  BRACE,
  COMMENT_END,
  FULL_STOP,
  LINE_END,
  LOOKS_LIKE_MOVE,
  MAX_TAG_LINE,
  MAX_TAGS,
  MAX_WORD,
  MOVE_NUMBER,
  NAG,
  NEXT_TAGS,
  NOISE,
  NULL_MOVE,
  ONCE_A_GAME,
  RESULT,
  resultOf,
  SLOPPY_TAG_VALUE,
  SPACED_CASTLING,
  TAG_START,
  TAG_VALUE,
  UNQUOTED_TAG,
  WORD,
} from './patterns.ts';

/** One game of a file: its tags and its main line as written. No move is checked yet. */
export interface PgnGame {
  readonly tags: Map<string, string>;
  readonly moves: string[];
  /** What stands between the moves, by the number of moves before it. */
  readonly notes: Map<number, string[]>;
  result: GameResult | undefined;
  /** The first thing that makes the main line uncertain. */
  problem: FileProblem | undefined;
}

function newGame(): PgnGame {
  return { tags: new Map(), moves: [], notes: new Map(), result: undefined, problem: undefined };
}

/** Walks a file once. Variations only change a counter, so their depth costs nothing. */
class Reader {
  readonly #text: string;
  readonly #games: PgnGame[] = [];
  #at = 0;
  #depth = 0;
  #game = newGame();
  #strayWords = 0;
  #strayWord: FileProblem | undefined;
  #variationStart = 0;
  /** How many moves stood before the latest variation. */
  #variationAt = Infinity;
  #numbering = new Numbering();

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
    const start = this.#at;
    const character = this.#text.charAt(start);
    const isEscape = character === '%' && /^[\r\n]?$/.test(this.#text.charAt(start - 1));
    if (character === '[' && this.#tag()) return;
    if (isEscape) this.#skipPast(LINE_END);
    else if (character === ';' || character === '{') this.#comment(character);
    else if ('([])}'.includes(character)) this.#bracket(character);
    else if (this.#match(NAG)) this.#note(this.#text.slice(start, this.#at));
    else if (this.#depth === 0) this.#movetext();
    else if (!this.#match(WORD)?.[0]) this.#at++;
  }

  /** Inside a variation it is a part of that variation's text. */
  #note(text: string): void {
    const { notes, moves } = this.#game;
    if (this.#depth > 0) return;
    if (!notes.has(moves.length)) notes.set(moves.length, []);
    notes.get(moves.length)?.push(text);
  }

  #comment(opener: string): void {
    const start = this.#at + 1;
    const end = this.#skipPast(opener === '{' ? COMMENT_END : LINE_END);
    if (opener === '{' && end !== '}')
      this.#game.problem ??= pgnProblem((words) => words.unclosedComment());
    this.#note(`{${this.#text.slice(start, this.#at).replaceAll(/[{}]/g, ' ').trim()}}`);
    // Comments do not nest. Where somebody thought so, the rest would be taken for moves.
    if (opener === '{' && this.#text.slice(start, this.#at).includes('{')) {
      BRACE.lastIndex = this.#at;
      if (BRACE.exec(this.#text)?.[0] === '}')
        this.#game.problem ??= pgnProblem((words) => words.nestedComment());
    }
  }

  /** Books put variations in square brackets too. */
  #bracket(character: string): void {
    this.#at++;
    if ('(['.includes(character) && this.#depth++ === 0) this.#variationStart = this.#at;
    if (!')]'.includes(character)) return;
    const { length } = this.#game.moves;
    if (this.#depth === 0) {
      // The moves since the latest variation may belong to it.
      if (length > this.#variationAt)
        this.#game.problem ??= pgnProblem((words) => words.strayBracket());
    } else if (--this.#depth === 0) {
      this.#note(`(${this.#text.slice(this.#variationStart, this.#at - 1)})`);
      this.#variationAt = length;
    }
  }

  /** False if the bracket opens no tag. */
  #tag(): boolean {
    const [, name, unquoted] = this.#match(TAG_START) ?? this.#match(UNQUOTED_TAG) ?? [];
    if (name === undefined) return false;
    // A tag begins the next game after any text, or when it is there already.
    const { moves, tags } = this.#game;
    if (moves.length + this.#strayWords > 0 || (ONCE_A_GAME.test(name) && tags.has(name)))
      this.#finish();
    // What stands before the tags is about the file.
    this.#game.notes.clear();
    this.#variationAt = Infinity;

    const rest = this.#text.slice(this.#at, this.#at + MAX_TAG_LINE);
    const [found = '', value = unquoted] =
      unquoted === undefined ? (TAG_VALUE.exec(rest) ?? SLOPPY_TAG_VALUE.exec(rest) ?? []) : [];
    this.#at += found.length;
    if (this.#game.tags.size < MAX_TAGS)
      this.#game.tags.set(name, value?.replace(/\\(["\\])/g, '$1') ?? '');
    if (value !== undefined) return true;
    this.#game.problem ??= pgnProblem((words) => words.unclosedTag(name));
    this.#skipPast(LINE_END);
    return true;
  }

  #movetext(): void {
    const castling = this.#match(SPACED_CASTLING)?.[0];
    if (castling) return this.#addWord(castling.replaceAll(' ', '').replaceAll(/[‐-―−]/g, '-'));
    const result = this.#match(RESULT)?.[0];
    if (result) return this.#finish(result);
    const number = this.#match(MOVE_NUMBER);
    if (!number) return this.#addWord(this.#match(WORD)?.[0] || this.#text.charAt(this.#at++));
    if (number[1] === undefined) return undefined;
    if (number[1] === '1' && this.#numbering.latest !== 0) this.#firstMove();
    this.#numbering.noteNumber(Number(number[1]), this.#game.moves.length);
    return undefined;
  }

  /** Words before it are a title. In the middle of a game, it is the start of another. */
  #firstMove(): void {
    const game = this.#game;
    const isAfterTitle =
      game.problem !== undefined &&
      game.problem === this.#strayWord &&
      (this.#numbering.latest === undefined || game.moves.length === 0);
    if (isAfterTitle) {
      this.#game = { ...newGame(), tags: game.tags };
      this.#strayWords = 0;
      this.#variationAt = Infinity;
    } else if (game.moves.length > 1) this.#finish();
  }

  #addWord(word: string): void {
    const { moves } = this.#game;
    const isShort = word.length <= MAX_WORD;
    const isNull = NULL_MOVE.test(word);
    if (isShort && !isNull && ANNOTATION.test(word)) return this.#note(word);
    // Anything else could be read as a command, such as `resign`, and change the game.
    if (isShort && !isNull && LOOKS_LIKE_MOVE.test(word)) {
      const { move, marks } = splitMarks(word.replace(FULL_STOP, ''));
      this.#numbering.noteMove(moves.length);
      moves.push(move);
      if (marks) this.#note(marks);
    } else if (this.#strayWords++ === 0) {
      const number = moves.length + 1;
      this.#strayWord = pgnProblem((words) => words.strayWord(number, excerpt(word)));
      this.#game.problem ??= isNull
        ? pgnProblem((words) => words.nullMove(number))
        : this.#strayWord;
    }
    if (moves.length + this.#strayWords <= MAX_MOVES) return undefined;
    this.#game.problem = { type: 'tooManyMoves' };
    this.#skipPast(NEXT_TAGS);
    return this.#finish();
  }

  /** `0-0` at the end is a double forfeit if the tag says so, or if it lacks the number that a move would have. */
  #endsInForfeit(): boolean {
    const { moves } = this.#game;
    const lacksNumber = this.#numbering.lastLacksNumber(moves.length);
    return moves.at(-1) === '0-0' && (lacksNumber || tagOf(this.#game, 'Result') === '0-0');
  }

  /** Text with neither a tag nor a move, such as a title or a footer, is no game. */
  #finish(written?: string): void {
    const game = this.#game;
    if (this.#depth > 0) game.problem ??= pgnProblem((words) => words.unclosedComment());
    const { gapBefore } = this.#numbering;
    if (gapBefore !== undefined)
      game.problem ??= pgnProblem((words) => words.missingMoves(gapBefore));
    if (written === undefined && this.#endsInForfeit()) game.moves.pop();
    const given = [written, tagOf(game, 'Result')].map((text) => resultOf(text ?? ''));
    const [result, other] = new Set(given.filter((each) => each !== undefined && each !== '*'));
    if (other) game.problem ??= pgnProblem((words) => words.resultsDisagree());
    game.result = result;
    if (game.tags.size + game.moves.length > 0) this.#games.push(game);
    this.#game = newGame();
    this.#depth = 0;
    this.#strayWords = 0;
    this.#variationAt = Infinity;
    this.#numbering = new Numbering();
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
