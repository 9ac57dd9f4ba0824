import type { EventObject } from 'xstate';
import type { Advice, LegalMove } from '../../machines/core/question.ts';
import type { Save } from '../../machines/core/save.ts';
import type { Seat, Viewer } from '../../machines/core/types.ts';
import type { ClockReading } from '../../machines/host/protocol.ts';
import { timesAfter } from '../../machines/host/time.ts';
import { latestUpdate } from './logic.ts';
import type { TableActor, TableSnapshot } from './machine.ts';
import type { OlderLog } from './page.ts';
import { shownFrame } from './stage.ts';

// What the browser and the terminal read off a table once its host has answered.

export type Asked = Advice | 'thinking' | 'failed';

export const NO_MOVES: readonly LegalMove[] = [];

export function isCovered(state: TableSnapshot): boolean {
  return state.matches({ screen: 'covered' });
}

export function isOwnTurn(state: TableSnapshot): boolean {
  return state.matches({ screen: { open: 'ownTurn' } });
}

/** Under the cover the board shows only public cards. */
export function sightOf(state: TableSnapshot): { seen: object; viewer: Viewer } {
  const { seen, viewer, trace } = shownFrame(state.context);
  return isCovered(state) && trace?.onlooker
    ? { seen: trace.onlooker, viewer: 'nobody' }
    : { seen, viewer };
}

/** While the mover's hand still shows, the next player is not named. The cover does that. */
export function turnOf(state: TableSnapshot): { mover: Seat | null; log: readonly EventObject[] } {
  const { log, trail } = state.context;
  const { by, mover } = shownFrame(state.context);
  const { cover } = latestUpdate(state.context);
  if (isCovered(state)) return { mover, log: cover?.log ?? log };
  if (!cover?.isCovered || by === null) return { mover, log };
  if (!cover.isInChart) return { mover: by, log };
  // The first beat is the move itself. What is logged after it may name the next player.
  const heldBack = trail.slice(1).flatMap(({ entries }) => entries);
  return { mover: by, log: heldBack.length > 0 ? log.slice(0, -heldBack.length) : log };
}

/** Whether the log on screen is the one that all players at it may read, and not the table's own. */
export function showsCoverLog(state: TableSnapshot): boolean {
  return isCovered(state) && latestUpdate(state.context).cover?.log !== undefined;
}

/** The loading state of the log's start. Null if the log is complete. */
export function olderLogOf(state: TableSnapshot): OlderLog['state'] | null {
  const { context } = state;
  const isCut = showsCoverLog(state) ? latestUpdate(context).cover?.isLogCut : context.logSince > 0;
  if (!isCut) return null;
  if (state.matches({ olderLog: 'failed' })) return 'failed';
  return state.matches({ olderLog: 'idle' }) ? 'idle' : 'loading';
}

export function legalOf(state: TableSnapshot): readonly LegalMove[] {
  return state.hasTag('showsMoves') ? latestUpdate(state.context).legal : NO_MOVES;
}

export function hintOf(state: TableSnapshot): Asked | null {
  if (state.matches({ hint: { asked: 'thinking' } })) return 'thinking';
  if (state.matches({ hint: { asked: 'failed' } })) return 'failed';
  return state.matches({ hint: 'none' }) ? null : state.context.advice;
}

export function adviceOf(asked: Asked | null): Advice | null {
  return typeof asked === 'object' ? asked : null;
}

/** A clock that can be read again and again between the host's updates. */
export interface LiveClock extends Omit<ClockReading, 'left'> {
  left(): number[];
}

export function clockOf({ context }: TableSnapshot): LiveClock | null {
  const { updatedAt, time } = context;
  const { clock } = latestUpdate(context);
  return (
    clock && { ...clock, left: () => timesAfter(clock.left, clock.running, time.now() - updatedAt) }
  );
}

/** The save with the times as they are now, from a host that trusts this table with it. */
export function askForSave(table: TableActor): Promise<Save> {
  return new Promise((resolve) => {
    const waiting = table.on('saved', ({ save }) => {
      waiting.unsubscribe();
      resolve(save);
    });
    table.send({ type: 'save' });
  });
}

/** Whether the cover still ignores presses. */
export function isCoverGuarded(state: TableSnapshot): boolean {
  return (
    state.matches({ screen: { covered: 'guarded' } }) ||
    state.matches({ screen: { covered: 'awaitingPause' } })
  );
}
