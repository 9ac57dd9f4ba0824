import { MARK_SIGNS, type Mark, type Remarks } from 'spieltisch/core';
import { parseBoardMove } from '../san.ts';
import type { Chess } from '../types.ts';
import { LAST_MOVE_NAG, nagsIn } from './marks.ts';
import { childFor, type Line, type Node } from './tree.ts';

function nagsFor(mark: Mark | undefined): number[] {
  return (mark && nagsIn(MARK_SIGNS[mark])) ?? [];
}

function addLine(start: Node, moves: readonly string[]): void {
  let node = start;
  for (const move of moves) {
    const san = parseBoardMove(move, node.fen);
    if (!san.ok) return;
    node = childFor(node, san.value);
  }
}

/** Takes the place of an earlier review that the game was imported with. */
export function addRemarks(line: Line, { remarks, markIn }: Remarks<Chess>): void {
  for (const node of line) {
    const earlier = new Set(node.comments.flatMap((comment) => nagsFor(markIn(comment))));
    node.nags = node.nags.filter((nag) => !earlier.has(nag));
    node.comments = node.comments.filter((comment) => !markIn(comment));
  }
  for (const { before, mark, text, better } of remarks) {
    const node = line[before.context.ply.count + 1];
    if (!node?.parent) continue;
    if (!node.nags.some((nag) => nag <= LAST_MOVE_NAG)) node.nags.unshift(...nagsFor(mark));
    node.comments.push(text.replaceAll(/\s/g, ' '));
    addLine(node.parent, better);
  }
}
