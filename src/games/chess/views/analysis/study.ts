import * as v from 'valibot';
import { START_FEN } from '../../../../../machines/chess/fen.ts';
import { readPgn, tagOf } from '../../../../../machines/chess/pgn/read.ts';
import { rootAt, treeOf, type Node } from '../../../../../machines/chess/pgn/tree.ts';
import { writeAnalysis } from '../../../../../machines/chess/pgn/write.ts';
import { createSetting } from '../../../../ui/settings.ts';

/** The latest analysis as PGN, so that its variations outlast the board. */
const kept = createSetting('chess.analysis', v.string(), '');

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

export function keep(node: Node): void {
  kept.set(writeAnalysis(rootOf(node)));
}

export function latestStudy(): Node {
  const [game] = readPgn(kept.get());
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

/** The game that was analysed last goes on there, with its variations. */
export function resumed(node: Node): Node {
  const mainLine = (start: Node): string =>
    lineTo(endOf(start))
      .map(({ fen }) => fen)
      .join();
  const earlier = latestStudy();
  const isSame =
    mainLine(earlier) === mainLine(rootOf(node)) &&
    kept.get().length >= writeAnalysis(rootOf(node)).length;
  if (!isSame) return node;
  return lineTo(endOf(earlier))[lineTo(node).length - 1] ?? node;
}
