import { entriesFor, type Readers } from '../../../machines/core/log.ts';
import { playedSince, toSave, type Match } from '../../../machines/core/match.ts';
import { present } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import type { Answer } from '../../online/protocol.ts';
import { LOG_PAGE_MOVES } from '../limits.ts';
import { eventIn, type NewTable } from '../records.ts';
import type { Store } from '../store/Store.ts';
import { pagesOf, replayFromStart } from './replay.ts';
import type { TableState } from './state.ts';

// A table that was opened from a snapshot lacks its early moves. They are read when they are asked for.

type Read<Value> = (state: TableState, store: Store) => Promise<Value>;

/** Reads once for as long as a table stays open, however many ask. */
function once<Value>(read: Read<Value>): Read<Value> {
  const known = new WeakMap<NewTable, Promise<Value>>();
  return (state, store) => {
    const reading = known.get(state.created) ?? read(state, store);
    known.set(state.created, reading);
    reading.catch(() => known.delete(state.created));
    return reading;
  };
}

const wholeMatch = once(async (state, store) =>
  present((await replayFromStart(store, state)).match, 'a match'),
);

const allMoves = once(async ({ id }, store) => {
  const moves: string[] = [];
  for await (const page of pagesOf(store, id, 1))
    moves.push(
      ...page.map(eventIn).flatMap((event) => (event.type === 'moved' ? event.moves : [])),
    );
  return moves;
});

/** Undefined if the match has none of the moves before that version. */
function pageIn(match: Match, before: number, readers: Readers): Answer<'log'> | undefined {
  const moves = playedSince(match, Math.max(0, before - LOG_PAGE_MOVES));
  const since = match.version - moves.length;
  if (since > 0 && since >= before) return undefined;
  const logged = moves.slice(0, before - since).flatMap((move) => move.logged);
  return {
    entries: entriesFor(readers, since === 0 ? [...match.opening, ...logged] : logged),
    since,
  };
}

/** The entries of some moves up to version `before`. */
export async function logPage(
  state: TableState,
  store: Store,
  before: number,
  readers: Readers,
): Promise<Answer<'log'>> {
  const recent = pageIn(present(state.match, 'a match'), before, readers);
  return recent ?? present(pageIn(await wholeMatch(state, store), before, readers), 'a page');
}

/** For a game that is over. */
export async function saveOf(state: TableState, store: Store): Promise<Save> {
  const { match, movedAt = Date.now() } = state;
  const save = toSave(present(match, 'a match'));
  const moves = save.moves.length === match?.version ? save.moves : await allMoves(state, store);
  return { ...save, moves, date: new Date(movedAt).toISOString() };
}
