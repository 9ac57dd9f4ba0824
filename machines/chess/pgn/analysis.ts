import { START_FEN } from '../fen.ts';
import { lineOf, type Entry } from '../log.ts';
import { annotate, parseMovetext } from './annotate.ts';
import { makeMovetext } from './movetext.ts';
import { addChild, cutOff, follow, rootAt, type Line, type Node } from './tree.ts';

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

/** The root of a game's analysis tree. It need not contain the game's moves. */
export function notesOf(log: readonly Entry[], analysis: string | undefined): Node {
  const fen = log[0]?.type === 'started' ? log[0].fen : START_FEN;
  return analysis === undefined ? importedNotes(fen, log) : parseMovetext(fen, analysis);
}

function hasNotes({ nags, comments, before, after }: Node): boolean {
  return nags.length + comments.length + before.length + after.length > 0;
}

/** A PGN has the lines that go on from a game's end as a variation that repeats its last move. */
function rejoinSequel(end: Node): void {
  const repeat = end.parent?.children.at(-1);
  if (!repeat || repeat === end || repeat.san !== end.san) return;
  if (hasNotes(repeat) || end.children.length > 0 || repeat.children.length === 0) return;
  cutOff(repeat);
  end.children = repeat.children;
  for (const child of end.children) child.parent = end;
}

/** The game's moves as the main line of its analysis. */
export function annotatedLine(log: readonly Entry[], analysis: string | undefined): Line {
  const sans = lineOf(log).map(({ move }) => move.san);
  const line = follow(notesOf(log, analysis), sans);
  rejoinSequel(line.at(-1) ?? line[0]);
  return line;
}

/** Leaves out the latest moves if nothing hangs on them, so that taking one back leaves no variation. */
export function makeAnalysis(line: Line): string {
  const isNeeded = (node: Node, plies: number): boolean =>
    !node.isOnlyPlayed ||
    hasNotes(node) ||
    node.children.some((child) => child !== line[plies + 1]);
  const lastNeeded = line.findLastIndex(isNeeded);
  // A variation needs the move that it stands beside.
  const hasVariations = (line[lastNeeded]?.children.length ?? 0) > 1;
  const last = line[lastNeeded + Number(hasVariations)];
  if (!last || last === line.at(-1)) return makeMovetext(line[0]);
  const { children } = last;
  last.children = [];
  const text = makeMovetext(line[0]);
  last.children = children;
  return text;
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
