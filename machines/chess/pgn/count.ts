// The reader takes seconds over a large file. These patterns find most of its games in a fraction of that.

const EVENT_TAG = /^\[Event "/gm;
/** A comment or a variation is matched whole, so that a first move inside it does not count. */
const FIRST_MOVE = /\{[^}]*|\([^)]*|^1\. ?(?=[a-hNS])/gm;

/** The lines that plainly begin a game. A file may hold more games than that. */
export function countGameStarts(text: string): number {
  const events = text.match(EVENT_TAG)?.length ?? 0;
  let firstMoves = 0;
  for (const [found] of text.matchAll(FIRST_MOVE)) if (found.startsWith('1')) firstMoves++;
  return Math.max(events, firstMoves);
}
