import { fromPromise } from 'xstate';
import { present } from '../../../machines/core/result.ts';
import { paceOf, questionOf } from '../../../machines/host/computer.ts';
import { COMPUTER_PACE } from '../../table/time.ts';
import { eventIn, toStored } from '../records.ts';
import { seatsAPerson, stateOf, surroundingsOf, workOf, type Context } from './context.ts';
import type { ComputersMove } from './duties.ts';
import { load } from './replay.ts';
import { SNAPSHOT_MOVES } from './snapshots.ts';
import { withRecord, type Change, type TableState } from './state.ts';

// All that a table waits for.

export interface Outcome {
  /** The record that was appended or found, if any. */
  readonly change?: Change;
  /** For a read: whether a later record is there too. */
  readonly hasMore?: boolean;
  /** For a read: the database no longer has the record that the table ends with, as after a failover. */
  readonly isLost?: boolean;
}

/** The known record, the next, and one to see whether there are more. */
const LOOK_AHEAD = 3;

function roundOf({ room }: TableState): number {
  return Math.floor(room.context.version / SNAPSHOT_MOVES);
}

async function append(context: Context): Promise<Outcome> {
  const { store, snapshots, onWritten } = context.services;
  const before = stateOf(context);
  const { record, course } = present(workOf(context).decision, 'a decision');
  const event = present(record, 'a record');
  const stored = toStored(event);
  const change = withRecord(before, event, stored.at, course);
  if (!(await store.append(before.id, before.end, stored))) return {};
  const { state } = change;
  onWritten(state.id, state.end.length);
  if (event.type !== 'moved') return { change };
  if (roundOf(state) > roundOf(before))
    setImmediate(() => void snapshots.write(before, event.moves));
  // The next player is not charged for the time that the database took.
  return { change: { ...change, state: { ...state, movedAt: Date.now() } } };
}

async function read(context: Context): Promise<Outcome> {
  const state = stateOf(context);
  const { id, end } = state;
  const [known, next, later] = await context.services.store.read(id, end.length - 1, LOOK_AHEAD);
  if (known?.at !== end.at) return { isLost: true };
  return {
    change: next && withRecord(state, eventIn(next), next.at),
    hasMore: later !== undefined,
  };
}

/** Its clock is charged for the thinking alone, and for no more than it was given. */
async function think(context: Context, signal: AbortSignal): Promise<ComputersMove> {
  const { state, hasScreens } = surroundingsOf(context);
  const match = present(state.match, 'a match');
  const { leastMs, mostMs } = paceOf(match, COMPUTER_PACE, hasScreens);
  const dueAt = Date.now() + leastMs;
  const question = questionOf(match, mostMs);
  const job = { game: state.game.id, question, isForPerson: seatsAPerson(state) };
  const { move, thoughtMs } = await context.services.thinkers.think(job, signal);
  return { move, dueAt, spentMs: Math.min(Math.max(thoughtMs, leastMs), mostMs) };
}

export const actors = {
  load: fromPromise<TableState, Context>(({ input: { services, id } }) =>
    load(services.store, services.snapshots, id),
  ),
  append: fromPromise<Outcome, Context>(({ input }) => append(input)),
  read: fromPromise<Outcome, Context>(({ input }) => read(input)),
  advisor: fromPromise<ComputersMove, Context>(({ input, signal }) => think(input, signal)),
};
