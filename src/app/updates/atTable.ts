import type { Connection, ConnectionSnapshot } from '../../online/machine.ts';
import { isDueFor, type Status } from '../../online/protocol.ts';
import { isTouched } from '../../ui/reload.ts';
import { sharedTable } from './quiet.ts';
import { updates } from './updates.ts';

/** The server has every move, and no time is running out for this player. */
function isAtRest(state: ConnectionSnapshot): boolean {
  const { status } = state.context;
  if (!status || !state.matches({ connected: { atTable: 'idle' } })) return false;
  const isTimed = status.clocks !== undefined || status.deadline !== undefined;
  return !(isTimed && isDueFor(status, status.seats));
}

/** It changes when whatever the player had begun, such as a bet or a premove, is done with. */
function stepOf({ waiting, over, seats, ownVersion, version }: Status): string {
  return [waiting, over, seats.length > 0 ? ownVersion : version].join();
}

/** Returns the way to stop. A new server always means a new connection, so each one is a reason to check. */
export function updateBetweenMoves(connection: Connection): () => void {
  let step: string | undefined;
  const listening = connection.on('status', ({ status, isFirst }) => {
    if (isFirst) updates.send({ type: 'check' });
    if (stepOf(status) !== step) isTouched.set(false);
    step = stepOf(status);
  });
  sharedTable.set({ isAtRest: () => isAtRest(connection.getSnapshot()) });
  return () => {
    listening.unsubscribe();
    sharedTable.set(null);
  };
}
