import type { Readers } from '../../../machines/core/log.ts';
import { toSave, type Match } from '../../../machines/core/match.ts';
import { required } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import { logPageOf } from '../../../machines/host/frames.ts';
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
  required((await replayFromStart(store, state)).match, 'a match'),
);

const allMoves = once(async ({ id }, store) => {
  const moves: string[] = [];
  for await (const page of pagesOf(store, id, 1))
    moves.push(
      ...page.map(eventIn).flatMap((event) => (event.type === 'moved' ? event.moves : [])),
    );
  return moves;
});

/** The entries of some moves up to version `before`. */
export async function logPage(
  state: TableState,
  store: Store,
  before: number,
  readers: Readers,
): Promise<Answer<'log'>> {
  const pageIn = (match: Match): Answer<'log'> | undefined =>
    logPageOf(match, before, readers, LOG_PAGE_MOVES);
  const recent = pageIn(required(state.match, 'a match'));
  return recent ?? required(pageIn(await wholeMatch(state, store)), 'a page');
}

/** For a game that is over. */
export async function saveOf(state: TableState, store: Store): Promise<Save> {
  const { match, movedAt = Date.now() } = state;
  const save = toSave(required(match, 'a match'));
  const moves = save.moves.length === match?.version ? save.moves : await allMoves(state, store);
  return { ...save, moves, date: new Date(movedAt).toISOString() };
}
