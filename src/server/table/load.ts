import { createQueue } from '../../../machines/core/queue.ts';
import { isGameId, loadGame } from '../../catalog/list.ts';
import { TABLE_LIFE_MS } from '../../online/protocol.ts';
import { newTableIn } from '../records.ts';
import { notLoaded, refusal } from '../refusals.ts';
import type { Store } from '../store/Store.ts';
import { wakeTimeOf } from './duties.ts';
import { FEW_RECORDS, replay } from './replay.ts';
import type { Snapshots } from './snapshots.ts';
import { firstState, type TableState } from './state.ts';

/** Replays one page at a time, so that after an upgrade the tables come back one by one. */
const opening = createQueue();

/** A table with a successor lasts as long as its evening, and a slow game as long as its clock. */
function hasExpired(state: TableState): boolean {
  const lastActive = Math.max(state.end.at, wakeTimeOf(state) ?? 0);
  return state.room.context.next === null && lastActive < Date.now() - TABLE_LIFE_MS;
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
