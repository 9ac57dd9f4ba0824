import * as v from 'valibot';
import { START_FEN } from '../../../../../machines/chess/fen.ts';
import { readPgn, tagOf } from '../../../../../machines/chess/pgn/read.ts';
import {
  childFor,
  rootAt,
  tokensOf,
  treeOf,
  type Node,
} from '../../../../../machines/chess/pgn/tree.ts';
import { writeAnalysis } from '../../../../../machines/chess/pgn/write.ts';
import { createSetting } from '../../../../ui/settings.ts';

/** The latest analysis as PGN, so that its variations outlast the board, and the moves that it set out from. */
const kept = createSetting('chess.analysis', v.object({ pgn: v.string(), origin: v.string() }), {
  pgn: '',
  origin: '',
});

export interface Study {
  readonly start: Node;
  /** Stores the tree as it is now. */
  readonly keep: () => void;
}

export function lineTo(node: Node): Node[] {
  const line = [node];
  for (let { parent } = node; parent; { parent } = parent) line.push(parent);
  return line.toReversed();
}

export function rootOf(node: Node): Node {
  return lineTo(node)[0] ?? node;
}

export function endOf(node: Node): Node {
  let end = node;
  while (end.children[0]) [end] = end.children;
  return end;
}

function keptTree(): Node {
  const [game] = readPgn(kept.get().pgn);
  try {
    const notes = [...(game?.notes ?? [])].map(
      ([plies, parts]) => [plies, parts.join(' ')] as const,
    );
    return treeOf((game && tagOf(game, 'FEN')) ?? START_FEN, game?.moves ?? [], notes)[0];
  } catch {
    // Only a setting that was edited by hand gets here.
    return rootAt(START_FEN);
  }
}

function copyMoves(from: Node, to: Node): void {
  const pairs = [[from, to] as const];
  for (const [original, copy] of pairs) {
    for (const child of original.children) pairs.push([child, childFor(copy, child.san)]);
  }
}

function studyOf(start: Node, origin: string): Study {
  return { start, keep: () => kept.set({ pgn: writeAnalysis(rootOf(start)), origin }) };
}

export function latestStudy(): Study {
  return studyOf(keptTree(), kept.get().origin);
}

/** Every game begins with no moves, so an analysis of a bare position is no game's. */
function continues(moves: string, origin: string): boolean {
  return moves === origin || (origin !== '' && moves.startsWith(`${origin} `));
}

/** The game that was analysed last gets its variations back, even if it has gone on since. */
export function studyAt(start: Node): Study {
  const root = rootOf(start);
  const origin = tokensOf(root).join(' ');
  const earlier = keptTree();
  if (earlier.fen === root.fen && continues(origin, kept.get().origin)) copyMoves(earlier, root);
  return studyOf(start, origin);
}
