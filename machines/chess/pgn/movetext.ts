import { isWhites, numberBefore, type Node } from './tree.ts';

// From a tree to movetext, as words that may be joined by a space or a line's end.

function commentTokens(comments: readonly string[]): string[] {
  return comments.flatMap((comment) => `{${comment}}`.split(' '));
}

/** Each alternative, with those that stand inside it. */
function nest(others: readonly Node[]): Map<Node, Node[]> {
  const nested = new Map<Node, Node[]>();
  const outermost = new Map<Node | undefined, Node>();
  for (const other of others) {
    const outer = outermost.get(other.beside);
    outermost.set(other, outer ?? other);
    if (outer) nested.get(outer)?.push(other);
    else nested.set(other, []);
  }
  return nested;
}

/** What follows a move and its marks. `others` are the alternatives to it. */
export function noteTokens(node: Node, others: readonly Node[]): string[] {
  const variations = [...nest(others)].flatMap(([first, inside]) => [
    '(',
    ...tokensFrom({ ...first, after: [] }, inside),
    ')',
    ...commentTokens(first.after),
  ]);
  return [...commentTokens([...node.comments, ...node.after]), ...variations];
}

/** The movetext from a move on, with the alternatives to each later move. */
function tokensFrom(first: Node, alternatives: readonly Node[]): string[] {
  const parts: string[][] = [];
  let needsNumber = true;
  let others = alternatives;
  for (let node: Node | undefined = first; node; [node, ...others] = node.children) {
    const isNumbered = needsNumber || isWhites(node) || node.before.length > 0;
    const notes = noteTokens(node, others);
    parts.push(commentTokens(node.before), isNumbered ? [numberBefore(node)] : []);
    parts.push([node.san, ...node.nags.map((nag) => `$${nag}`)], notes);
    needsNumber = notes.length > 0;
  }
  return parts.flat();
}

export function tokensOf(root: Node): string[] {
  const [first, ...others] = root.children;
  return [...commentTokens(root.comments), ...(first ? tokensFrom(first, others) : [])];
}

export function makeMovetext(root: Node): string {
  return tokensOf(root).join(' ');
}
