import { START_FEN } from '../fen.ts';
import { lineOf, type Entry } from '../log.ts';
import { annotate, parseMovetext } from './annotate.ts';
import { makeMovetext } from './movetext.ts';
import { addChild, follow, rootAt, type Line, type Node } from './tree.ts';

// A game's analysis is the movetext of a whole tree. Notes hang on its moves and not on their
// numbers, so they hold wherever the game goes. Until it is first changed, an import's notes stand in.

function importedNotes(fen: string, log: readonly Entry[]): Node {
  const notes = (log[0]?.type === 'started' && log[0].notes) || [];
  const takeback = log.findIndex(({ type }) => type === 'tookBack');
  const lastNoted = notes.reduce((last, [plies]) => Math.max(last, plies), 0);
  const imported = lineOf(takeback === -1 ? log : log.slice(0, takeback)).slice(0, lastNoted);
  const line = follow(
    rootAt(fen),
    imported.map(({ move }) => move.san),
  );
  for (const [plies, text] of notes) if (line[plies]) annotate(line[plies], text);
  return line[0];
}

/** The root of all that has been said about a game. It need not have the game's moves. */
export function notesOf(log: readonly Entry[], analysis: string | undefined): Node {
  const fen = log[0]?.type === 'started' ? log[0].fen : START_FEN;
  return analysis === undefined ? importedNotes(fen, log) : parseMovetext(fen, analysis);
}

/** The game's moves as the main line of its analysis. */
export function annotatedLine(log: readonly Entry[], analysis: string | undefined): Line {
  return follow(
    notesOf(log, analysis),
    lineOf(log).map(({ move }) => move.san),
  );
}

function union<Item>(own: Item[], other: readonly Item[]): Item[] {
  return [...own, ...other.filter((item) => !own.includes(item))];
}

export function mergeAnalyses(fen: string | undefined, own: string, other: string): string {
  const root = parseMovetext(fen ?? START_FEN, own);
  const pairs = [[root, parseMovetext(root.fen, other)] as const];
  for (const [into, from] of pairs) {
    into.nags = union(into.nags, from.nags);
    for (const place of ['comments', 'before', 'after'] as const)
      into[place] = union(into[place], from[place]);
    const unpaired = new Set(into.children);
    for (const child of from.children) {
      const same = [...unpaired].find(({ san }) => san === child.san) ?? addChild(into, child.san);
      unpaired.delete(same);
      pairs.push([same, child]);
    }
  }
  return makeMovetext(root);
}
