import { useActorRef, useSelector } from '@xstate/react';
import { useCallback, useEffect } from 'react';
import type { Command, TableInput } from './logic.ts';
import { tableMachine, type TableActor, type TableSnapshot } from './machine.ts';

export interface RunningTable {
  readonly state: TableSnapshot;
  readonly send: (command: Command) => void;
  readonly actor: TableActor;
}

/** Leaving the tab covers the cards and brings the saved clock up to date. */
function useLookAway(send: (command: Command) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const lookAway = (): void => send({ type: 'lookAway' });
    document.addEventListener('visibilitychange', () => document.hidden && lookAway(), listening);
    // A page that comes back from the browser's cache is on screen until it has reloaded.
    const leave = (): void => {
      send({ type: 'pause' });
      lookAway();
    };
    addEventListener('pagehide', leave, listening);
    return () => listening.abort();
  }, [send]);
}

/** A host in this page answers within moments, and drawing the wait would only delay its answer. */
function looksAlike(shown: TableSnapshot, next: TableSnapshot): boolean {
  return shown === next || (next.hasTag('busy') && !next.context.isRemote);
}

/** Null until the host has answered. A fault of the host goes to the nearest error boundary. */
export function useTable(input: TableInput, machine = tableMachine): RunningTable | null {
  const actor = useActorRef(machine, { input, clock: input.time });
  const state = useSelector(actor, (snapshot) => snapshot, looksAlike);
  const send = useCallback((command: Command) => actor.send(command), [actor]);
  useLookAway(send);
  if (state.matches({ screen: 'broken' })) throw state.context.failure;
  return state.matches({ screen: 'connecting' }) ? null : { state, send, actor };
}
