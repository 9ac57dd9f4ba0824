import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { createActor } from 'xstate';
import { watchBeside } from '../../chart/beside.ts';
import { connectionMachine, type ConnectionSnapshot } from '../../online/machine.ts';
import { isMember, type Payload, type RequestName } from '../../online/protocol.ts';
import { RemoteHost } from '../../online/RemoteHost.ts';
import { monotonicTime } from '../../table/time.ts';
import { serverWords } from '../../text/messages/online.ts';
import { spendPress } from '../../ui/presses.ts';
import { language } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { toast } from '../../ui/toasts.ts';
import { updateBetweenMoves } from '../updates/atTable.ts';
import { noteStatus } from './keeping.ts';
import { changeTable, keptTables } from './keptTables.ts';
import { complain, dial } from './server.ts';

export interface Visit {
  readonly host: RemoteHost;
  readonly state: ConnectionSnapshot;
  /** Makes a request, and tells the player if it fails. */
  request<Name extends RequestName>(
    this: void,
    name: Name,
    payload: Payload<Name>,
  ): Promise<boolean>;
}

function hostFor(table: string, token: string | undefined): RemoteHost {
  // A private link is tried before it is kept, and another tab may have changed seats.
  const isKept = (): boolean => token !== undefined && keptTables.get().get(table)?.token === token;
  const pending = isKept() ? keptTables.get().get(table)?.pending : null;
  const input = { dial, table, token, screen: true, lang: language.get(), pending };
  const connection = createActor(connectionMachine, { input });
  connection.on('status', ({ status }) => {
    if (isKept() && isMember(status)) noteStatus(status);
  });
  connection.subscribe(({ context }) => {
    if (isKept()) changeTable(table, { pending: context.pending });
  });
  connection.on('refused', ({ overtakenBy }) => {
    if (overtakenBy) toast.set({ text: serverWords[language.get()].overtakenBy[overtakenBy] });
  });
  return new RemoteHost(connection, monotonicTime);
}

/** Keeps this device at a table for as long as its screen is open. */
export function useVisit(table: string, token: string | undefined): Visit {
  const [host] = useState(() => hostFor(table, token));
  const { connection } = host;

  useEffect(() => {
    const listening = new AbortController();
    const wake = (): void => {
      if (!document.hidden && connection.getSnapshot().status === 'active')
        connection.send({ type: 'wake' });
    };
    document.addEventListener('visibilitychange', wake, listening);
    for (const type of ['online', 'offline']) addEventListener(type, wake, listening);
    watchBeside(connection);
    const stopUpdating = updateBetweenMoves(connection);
    connection.start();
    return () => {
      stopUpdating();
      listening.abort();
      connection.stop();
    };
  }, [connection]);

  return {
    host,
    state: useSelector(connection, (state) => state),
    async request(name, payload) {
      spendPress();
      const outcome = await sayIfSlow(host.ask(name, { ...payload, lang: language.get() }));
      // The last yes to a rematch leads away from this table before its answer comes.
      if (!outcome.ok && connection.getSnapshot().status === 'active') complain(outcome.problem);
      return outcome.ok;
    },
  };
}
