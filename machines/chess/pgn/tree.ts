import { fieldsOf } from '../fen.ts';
import { fenAfter } from '../movegen.ts';

// A game with its variations. It is built up and changed in place.

export interface Node {
  parent: Node | null;
  /** The move that leads here. The root has none. */
  readonly san: string;
  readonly fen: string;
  /** The standard's numbers for marks such as `!` and `±`. */
  nags: number[];
  comments: string[];
  /** For a variation's first move: the comments that lead into the variation, and that follow it. */
  before: string[];
  after: string[];
  /** The move behind which a file has this variation. It may begin a variation itself. */
  beside?: Node;
  /** It is here only because the game has this move. */
  isOnlyPlayed?: boolean;
  /** The main line first. Two may have the same move, as in a file that has it twice. */
  children: Node[];
}

/** The root and the node after each move. */
export type Line = [Node, ...Node[]];

export function rootAt(fen: string): Node {
  return {
    parent: null,
    san: '',
    fen,
    nags: [],
    comments: [],
    before: [],
    after: [],
    children: [],
  };
}

export function addChild(parent: Node, san: string): Node {
  const child = { ...rootAt(fenAfter(parent.fen, san)), parent, san };
  parent.children.push(child);
  return child;
}

export function childWith(parent: Node, san: string): Node | undefined {
  return parent.children.find((child) => child.san === san);
}

/** The child for a legal move, which is added if it is new. */
export function childFor(parent: Node, san: string): Node {
  return childWith(parent, san) ?? addChild(parent, san);
}

/** A comment after a variation is about the game, and stays. */
export function cutOff(node: Node): void {
  const { parent } = node;
  if (!parent) return;
  parent.children = parent.children.filter((child) => child !== node);
  (parent.children[0] ?? parent).comments.push(...node.after);
}

/** Makes these moves the main line. Whatever else the tree holds becomes a variation. */
export function follow(root: Node, sans: readonly string[]): Line {
  const line: Line = [root];
  let parent = root;
  for (const san of sans) {
    const played =
      childWith(parent, san) ?? Object.assign(addChild(parent, san), { isOnlyPlayed: true });
    parent.children = [played, ...parent.children.filter((child) => child !== played)];
    line.push(played);
    parent = played;
  }
  return line;
}

export function lineTo(node: Node): Node[] {
  const line = [node];
  for (let { parent } = node; parent; { parent } = parent) line.push(parent);
  return line.toReversed();
}

export function endOf(node: Node): Node {
  let end = node;
  while (end.children[0]) [end] = end.children;
  return end;
}

/** Such as `5.` before White's move, and `5...` before Black's. */
export function numberBefore({ parent }: Node): string {
  const { moveNumber, turn } = fieldsOf(parent?.fen ?? '');
  return `${moveNumber}${turn === 'white' ? '.' : '...'}`;
}

export function isWhites({ fen }: Node): boolean {
  return fieldsOf(fen).turn === 'black';
}
