import { setImmediate as nextTurn } from 'node:timers/promises';
import { createQueue, type Queue } from '../../../machines/core/queue.ts';
import { required } from '../../../machines/core/result.ts';
import { eventIn, newTableIn } from '../records.ts';
import { PAGE, type Store, type StoredRecord } from '../store/Store.ts';
import { firstState, withRecord, type TableState } from './state.ts';

/** Node takes one new connection in each turn of its loop, so the turns have to be short. */
const SLICE_MS = 1;
/** Up to this many records are replayed at once, without queueing behind other tables. */
export const FEW_RECORDS = 16;

/** Apart from the queue of tables that are opening, so that it holds up no player. */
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
export async function replay(
  store: Store,
  start: TableState,
  queue: Queue,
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
    await (page.length <= FEW_RECORDS ? play(page) : queue(() => play(page)));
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
