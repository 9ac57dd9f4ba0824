import { setImmediate as nextTurn } from 'node:timers/promises';
import { createQueue } from '../../../machines/core/queue.ts';
import { isGameId, loadGame } from '../../catalog/list.ts';
import { TABLE_LIFE_MS } from '../../online/protocol.ts';
import { eventIn, newTableIn } from '../records.ts';
import { notLoaded, refusal } from '../refusals.ts';
import { PAGE, type Store, type StoredRecord } from '../store/Store.ts';
import { SNAPSHOT_MOVES, type Snapshots } from './snapshots.ts';
import { firstState, withRecord, type TableState } from './state.ts';

/** Node takes one new connection in each turn of its loop, so the turns have to be short. */
const SLICE_MS = 1;

/** One page at a time for the whole server, so that after a restart the tables come back one by one. */
const inTurn = createQueue();

export async function* pagesOf(
  store: Store,
  id: string,
  from: number,
): AsyncGenerator<StoredRecord[]> {
  for (let number = from; ; number += PAGE) {
    const page = await store.read(id, number);
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    await nextTurn();
  }
}

/** Plays the records that follow a state, and lets all else go on meanwhile. */
export async function replay(
  store: Store,
  start: TableState,
  onMoves?: (before: TableState, moves: readonly string[]) => void,
): Promise<TableState> {
  let state = start;
  async function playPage(page: readonly StoredRecord[]): Promise<void> {
    let pauseAt = 0;
    for (const record of page) {
      if (performance.now() >= pauseAt)
        pauseAt = await nextTurn().then(() => performance.now() + SLICE_MS);
      const event = eventIn(record);
      if (event.type === 'moved') onMoves?.(state, event.moves);
      ({ state } = withRecord(state, event, record.at));
    }
  }
  for await (const page of pagesOf(store, start.id, start.end.length))
    await inTurn(() => playPage(page));
  return state;
}

/** A table as the database has it. Rejects with a refusal if there is none. */
export async function load(store: Store, snapshots: Snapshots, id: string): Promise<TableState> {
  const [first] = await store.read(id, 0, 1);
  if (!first) throw refusal('noSuchTable');
  const created = newTableIn(first);
  if (!isGameId(created.game)) throw notLoaded(created.game);
  const game = await loadGame(created.game);
  const start = (await snapshots.read(id, game)) ?? firstState(id, game, created, first.at);
  let last: Parameters<Snapshots['write']> | undefined;
  const state = await replay(store, start, (...moved) => (last = moved));
  if (state.end.at < Date.now() - TABLE_LIFE_MS) throw refusal('noSuchTable');
  const replayed = state.room.context.version - start.room.context.version;
  if (last && replayed > SNAPSHOT_MOVES) void snapshots.write(...last);
  return state;
}
