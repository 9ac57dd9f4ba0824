import { fieldsOf } from '../fen.ts';
import { describe, fenAfter } from '../movegen.ts';
import { parseBoardMove } from '../san.ts';
import type { Notes } from '../setup.ts';

// A game with its variations. It is built up in place, and then only added to.

export interface Node {
  readonly parent: Node | null;
  /** The move that leads here. The root has none. */
  readonly san: string;
  readonly fen: string;
  /** The standard's numbers for marks such as `!` and `±`. */
  readonly nags: number[];
  readonly comments: string[];
  /** The main line first. */
  readonly children: Node[];
}

const NAGS: Readonly<Record<string, number>> = {
  '!': 1,
  '?': 2,
  '!!': 3,
  '??': 4,
  '!?': 5,
  '?!': 6,
  '□': 7,
  '=': 10,
  '∞': 13,
  '⩲': 14,
  '+=': 14,
  '+/=': 14,
  '⩱': 15,
  '=+': 15,
  '=/+': 15,
  '±': 16,
  '+/-': 16,
  '∓': 17,
  '-/+': 17,
  '+-': 18,
  '-+': 19,
  N: 146,
  TN: 146,
};
const LAST_NAG = 255;
const MARK = /[!?]{1,2}|[+=-]\/[+=-]|\+[-=]|[-=]\+|T?N|./gu;
const TOKEN = /\{[^}]*\}?|;[^\r\n]*|[()[\]]|\$\d*|\d+ ?\.[. ]*|…|[^\s{};()[\]$]+/g;
const MOVE_AND_MARKS =
  /^(.*?(?:[a-h][1-8](?:=?[QRBNDTLS])?|[O0](?:-[O0]){1,2})(?:#|\+(?![-=/]))?)(.*)$/;
/** Anything deeper is kept as a comment. */
const MAX_DEPTH = 50;

export function signOf(nag: number): string {
  return Object.keys(NAGS).find((sign) => NAGS[sign] === nag) ?? `$${nag}`;
}

function nagOf(sign: string): number | undefined {
  return Object.hasOwn(NAGS, sign) ? NAGS[sign] : undefined;
}

export function rootAt(fen: string): Node {
  return { parent: null, san: '', fen, nags: [], comments: [], children: [] };
}

function addChild(parent: Node, san: string): Node {
  const child = { ...rootAt(fenAfter(parent.fen, describe(parent.fen, san))), parent, san };
  parent.children.push(child);
  return child;
}

/** The child for a legal move, which is added if it is new. */
export function childFor(parent: Node, san: string): Node {
  return parent.children.find((child) => child.san === san) ?? addChild(parent, san);
}

function endsMainLine(node: Node): boolean {
  if (node.children.length > 0) return false;
  for (let each = node; each.parent; each = each.parent) {
    if (each.parent.children[0] !== each) return false;
  }
  return true;
}

/** A variation never joins the game's last move, or what follows it would count as played. */
function variationFor(parent: Node, san: string): Node {
  const known = parent.children.find((child) => child.san === san && !endsMainLine(child));
  return known ?? addChild(parent, san);
}

function addComment(node: Node, text: string): void {
  const plain = text.replaceAll(/[{}\s\p{Cc}]+/gu, ' ').trim();
  if (plain) node.comments.push(plain);
}

function addMarks(node: Node, text: string): void {
  const nags = (
    text
      .replaceAll('−', '-')
      .replace(/[.,]+$/, '')
      .match(MARK) ?? []
  ).map(nagOf);
  if (nags.every((nag) => nag !== undefined)) node.nags.push(...nags);
  else addComment(node, text);
}

/** Reads what follows a move. Whatever cannot be played is kept as a comment, so nothing is lost. */
export function annotate(start: Node, text: string): void {
  const outer: Node[] = [];
  let node = start;
  /** A variation's first comment goes with its first move. */
  let opening: string[] | null = null;
  let unread: { words: string[]; depth: number } | null = null;
  for (const [token] of text.matchAll(TOKEN)) {
    const [opens, closes] = ['(['.includes(token), ')]'.includes(token)];
    if (unread && !(closes && unread.depth === 0)) {
      unread.depth += Number(opens) - Number(closes);
      unread.words.push(token);
    } else if (closes) {
      addComment(
        opening ? (outer.at(-1) ?? node) : node,
        [...(opening ?? []), ...(unread?.words ?? [])].join(' '),
      );
      [node, opening, unread] = [outer.pop() ?? start, null, null];
    } else if (opens) {
      outer.push(node);
      if (!node.parent || outer.length > MAX_DEPTH) unread = { words: [], depth: 0 };
      [node, opening] = [node.parent ?? node, []];
    } else if (/^[{;]/.test(token)) {
      if (opening) opening.push(token.slice(1));
      else addComment(node, token.slice(1));
    } else if (token.startsWith('$')) {
      const nag = Number(token.slice(1));
      if (!opening && nag > 0 && nag <= LAST_NAG) node.nags.push(nag);
    } else if (!/^(?:\d+ ?\.[. ]*|…|\.+)$/.test(token)) {
      const [, move, marks = token] = MOVE_AND_MARKS.exec(token) ?? [];
      const san =
        move !== undefined && outer.length > 0 ? parseBoardMove(move, node.fen) : undefined;
      if (san?.ok) {
        node = variationFor(node, san.value);
        addComment(node, opening?.join(' ') ?? '');
        opening = null;
      }
      if (outer.length > 0 && !san?.ok && (move !== undefined || opening))
        unread = { words: [token], depth: 0 };
      else addMarks(node, san?.ok ? marks : token);
    }
  }
}

/** The root and the node after each move of the main line. */
export function treeOf(fen: string, sans: readonly string[], notes: Notes): [Node, ...Node[]] {
  const line: [Node, ...Node[]] = [rootAt(fen)];
  for (const san of sans) line.push(childFor(line.at(-1) ?? line[0], san));
  for (const [plies, text] of notes) if (line[plies]) annotate(line[plies], text);
  return line;
}

/** Such as `5.` before White's move, and `5...` before Black's. */
export function numberBefore({ parent }: Node): string {
  const { moveNumber, turn } = fieldsOf(parent?.fen ?? '');
  return `${moveNumber}${turn === 'white' ? '.' : '...'}`;
}

export function isWhites({ fen }: Node): boolean {
  return fieldsOf(fen).turn === 'black';
}

function commentsOf({ comments }: Node): string[] {
  return comments.flatMap((comment) => `{${comment}}`.split(' '));
}

/** The movetext from a move on, with the alternatives to each later move. */
function tokensFrom(first: Node, alternatives: readonly Node[]): string[] {
  const tokens: string[] = [];
  let needsNumber = true;
  let others = alternatives;
  for (let node: Node | undefined = first; node; [node, ...others] = node.children) {
    if (needsNumber || isWhites(node)) tokens.push(numberBefore(node));
    const variations = others.flatMap((other) => ['(', ...tokensFrom(other, []), ')']);
    const after = [...commentsOf(node), ...variations];
    tokens.push(node.san, ...node.nags.map((nag) => `$${nag}`));
    for (const token of after) tokens.push(token);
    needsNumber = after.length > 0;
  }
  return tokens;
}

export function tokensOf(root: Node): string[] {
  const [first, ...others] = root.children;
  return [...commentsOf(root), ...(first ? tokensFrom(first, others) : [])];
}
