import { splitMarks } from '../marks.ts';
import { parseBoardMove } from '../san.ts';
import { nagsIn } from './marks.ts';
import { FULL_STOP, LOOKS_LIKE_MOVE, MAX_WORD } from './patterns.ts';
import { addChild, isWhites, rootAt, type Node } from './tree.ts';

// From movetext to a tree. Whatever cannot be played is kept as a comment, so nothing is lost.

const LAST_NAG = 255;
const TOKEN = /\{[^}]*\}?|;[^\r\n]*|[()[\]]|\$\d*|\d+ ?\.[. ]*|…|[^\s{};()[\]$]+/g;
const MOVE_NUMBER = /^(?:\d+ ?\.[. ]*|…|\.+)$/;
/** Books begin a variation with a sign for “better is”, “worse is” or “with the idea”. */
const LEADING_SIGN = /^([⌓≥≤∆Δ∇])(.+)?$/u;
/** Anything deeper is kept as a comment. */
const MAX_DEPTH = 50;

interface Variation {
  /** The move to which it is an alternative. */
  readonly beside: Node;
  /** The comments ahead of its first move. */
  readonly introduction: string[];
  first?: Node;
  /** From its first word that cannot be played. */
  unread?: { readonly words: string[]; depth: number };
}

function asComments(...texts: string[]): string[] {
  return texts.map((text) => text.replaceAll(/[{}\s\p{Cc}]+/gu, ' ').trim()).filter(Boolean);
}

class Annotator {
  readonly #open: Variation[] = [];
  readonly #hasMainLine: boolean;
  #node: Node;
  /** Where a comment goes: to the latest move, or behind the variation that has just ended. */
  #comments: string[];

  constructor(start: Node, hasMainLine: boolean) {
    this.#node = start;
    this.#comments = start.comments;
    this.#hasMainLine = hasMainLine;
  }

  read(text: string): void {
    for (const [token] of text.matchAll(TOKEN)) this.#take(token);
    while (this.#open.length > 0) this.#closeVariation();
  }

  #take(token: string): void {
    const [opens, closes] = ['(['.includes(token), ')]'.includes(token)];
    const unread = this.#open.at(-1)?.unread;
    if (unread && !(closes && unread.depth === 0)) {
      unread.depth += Number(opens) - Number(closes);
      unread.words.push(token);
    } else if (opens) this.#openVariation();
    else if (closes) this.#closeVariation();
    else if (/^[{;]/.test(token)) this.#comments.push(...asComments(token.slice(1)));
    else if (token.startsWith('$')) this.#addNag(Number(token.slice(1)));
    else if (this.#awaitsFirstMove && LEADING_SIGN.test(token)) this.#addLeadingSign(token);
    else if (!MOVE_NUMBER.test(token)) this.#addWord(token);
  }

  #addLeadingSign(word: string): void {
    const [, sign = '', rest = ''] = LEADING_SIGN.exec(word) ?? [];
    this.#comments.push(sign);
    for (const [token] of rest.matchAll(TOKEN)) this.#take(token);
  }

  get #awaitsFirstMove(): boolean {
    const variation = this.#open.at(-1);
    return variation !== undefined && !variation.first;
  }

  #openVariation(): void {
    const beside = this.#node;
    const isPlayable = beside.parent && !this.#awaitsFirstMove && this.#open.length < MAX_DEPTH;
    const variation: Variation = { beside, introduction: [] };
    if (!isPlayable) variation.unread = { words: [], depth: 0 };
    this.#open.push(variation);
    this.#node = beside.parent ?? beside;
    this.#comments = variation.introduction;
  }

  #closeVariation(): void {
    const variation = this.#open.pop();
    if (!variation) return;
    const { beside, introduction, first, unread } = variation;
    const rest = unread?.words.join(' ') ?? '';
    const around = this.#awaitsFirstMove ? this.#open.at(-1)?.introduction : undefined;
    if (first) this.#comments.push(...asComments(rest));
    this.#node = beside;
    this.#comments = first?.after ?? around ?? beside.comments;
    if (!first) this.#comments.push(...asComments([...introduction, rest].join(' ')));
  }

  #addNag(nag: number): void {
    if (!this.#awaitsFirstMove && nag > 0 && nag <= LAST_NAG) this.#node.nags.push(nag);
  }

  #addWord(word: string): void {
    const variation = this.#open.at(-1);
    const isMove = word.length <= MAX_WORD && LOOKS_LIKE_MOVE.test(word);
    const { move, marks } = splitMarks(isMove ? word.replace(FULL_STOP, '') : '');
    const takesMoves = variation !== undefined || this.#hasMainLine;
    const san = isMove && takesMoves ? parseBoardMove(move, this.#node.fen) : undefined;
    if (san?.ok) {
      this.#addMove(san.value);
      this.#addMarks(marks);
    } else if (variation && (isMove || !variation.first)) {
      variation.unread = { words: [word], depth: 0 };
    } else this.#addMarks(word);
  }

  #addMove(san: string): void {
    const variation = this.#open.at(-1);
    this.#node = addChild(this.#node, san);
    this.#comments = this.#node.comments;
    if (!variation || variation.first) return;
    variation.first = this.#node;
    this.#node.before = variation.introduction;
    this.#node.beside = variation.beside;
  }

  #addMarks(text: string): void {
    const nags = nagsIn(text, isWhites(this.#node) ? 'white' : 'black');
    if (nags) this.#node.nags.push(...nags);
    else this.#comments.push(...asComments(text));
  }
}

/** Reads what stands between one move and the next. */
export function annotate(node: Node, text: string): void {
  new Annotator(node, false).read(text);
}

/** Reads moves with all that stands between them, and gives the root. */
export function parseMovetext(fen: string, text: string): Node {
  const root = rootAt(fen);
  new Annotator(root, true).read(text);
  return root;
}
