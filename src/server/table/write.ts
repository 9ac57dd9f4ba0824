import { required } from '../../../machines/core/result.ts';
import { toStored } from '../records.ts';
import { NO_RECORDS, type Store } from '../store/Store.ts';
import type { Decision } from './decision.ts';
import { wakeTimeOf } from './duties.ts';
import { withRecord, type Change, type TableState } from './state.ts';

/**
 * Stores a decision. Nothing comes back if another server has written first. A next table that is
 * left over then is known to nobody, and expires.
 */
export async function write(
  store: Store,
  before: TableState,
  { record, positions, opens }: Decision<unknown>,
): Promise<Change | undefined> {
  const event = required(record, 'a record');
  const next = event.type === 'continue' ? event.next : undefined;
  if (next && !(await store.append(next, NO_RECORDS, toStored(required(opens, 'a next table')))))
    return undefined;
  const stored = toStored(event);
  const change = withRecord(before, event, stored.at, positions);
  const marked = { ...stored, next, dueAt: wakeTimeOf(change.state) };
  return (await store.append(before.id, before.end, marked)) ? change : undefined;
}
