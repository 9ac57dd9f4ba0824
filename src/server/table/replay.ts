import { setImmediate as nextTurn } from 'node:timers/promises';
import { createQueue, type Queue } from '../../../machines/core/queue.ts';
import { required } from '../../../machines/core/result.ts';
import { isGameId, loadGame } from '../../catalog/list.ts';
import { TABLE_LIFE_MS } from '../../online/protocol.ts';
import { eventIn, newTableIn } from '../records.ts';
import { notLoaded, refusal } from '../refusals.ts';
import { PAGE, type Store, type StoredRecord } from '../store/Store.ts';
import { wakeTimeOf } from './duties.ts';
import type { Snapshots } from './snapshots.ts';
import { firstState, withRecord, type TableState } from './state.ts';

/** Node takes one new connection in each turn of its loop, so the turns have to be short. */
const SLICE_MS = 1;
/** Up to this many records are replayed at once, without queueing behind other tables. */
const FEW_RECORDS = 16;

// Each takes one page at a time, so that after an upgrade the tables come back one by one.
const opening = createQueue();
const inBackground = createQueue();

export async function* pagesOf(
  store: Store,
  id: string,
  from: number,
  end = Infinity,
): AsyncGenerator<StoredRecord[]> {
  for (let number = from; number < end; number += PAGE) {
    const page = await store.read(id, number, Math.min(PAGE, end - number));
    yield page;
    if (page.length < PAGE) return;
    await nextTurn();
  }
}

interface Replayed {
  readonly state: TableState;
  readonly beforeLastMove?: TableState;
}

/** Plays the records that follow a state, and lets all else go on meanwhile. */
async function replay(
  store: Store,
  start: TableState,
  inTurn: Queue,
  end?: number,
): Promise<Replayed> {
  let state = start;
  let beforeLastMove: TableState | undefined;
  async function play(page: readonly StoredRecord[]): Promise<void> {
    let pauseAt = performance.now() + SLICE_MS;
    for (const record of page) {
      const event = eventIn(record);
      if (event.type === 'moved') beforeLastMove = state;
      ({ state } = withRecord(state, event, record.at));
      if (performance.now() < pauseAt) continue;
      await nextTurn();
      pauseAt = performance.now() + SLICE_MS;
    }
  }
  for await (const page of pagesOf(store, start.id, start.end.length, end))
    await (page.length <= FEW_RECORDS ? play(page) : inTurn(() => play(page)));
  return { state, beforeLastMove };
}

/** The table with all of its moves, up to so many records. It shares nothing with the one given. */
export async function replayFromStart(
  store: Store,
  { id, game }: TableState,
  end?: number,
): Promise<TableState> {
  const first = required((await store.read(id, 0, 1))[0], 'a first record');
  return (await replay(store, firstState(id, game, newTableIn(first), first.at), inBackground, end))
    .state;
}

/** One that leads on lasts as long as its evening, and a slow game as long as its clock. */
function hasExpired(state: TableState): boolean {
  const lastNews = Math.max(state.end.at, wakeTimeOf(state) ?? 0);
  return state.room.context.next === null && lastNews < Date.now() - TABLE_LIFE_MS;
}

/** A table as the database has it. Rejects with a refusal if there is none. */
export async function load(store: Store, snapshots: Snapshots, id: string): Promise<TableState> {
  const [first] = await store.read(id, 0, 1);
  if (!first) throw refusal('noSuchTable');
  const created = newTableIn(first);
  if (!isGameId(created.game)) throw notLoaded(created.game);
  const game = await loadGame(created.game);
  const start = (await snapshots.read(id, game)) ?? firstState(id, game, created, first.at);
  const { state, beforeLastMove } = await replay(store, start, opening);
  if (hasExpired(state)) throw refusal('noSuchTable');
  if (beforeLastMove && state.end.length - start.end.length > FEW_RECORDS)
    snapshots.writeIfDue(beforeLastMove, state.room.context.version, start.room.context.version);
  return state;
}
