import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { createActor } from 'xstate';
import { watchBeside } from '../../chart/beside.ts';
import { errorOf } from '../../online/logic.ts';
import { statusOf } from '../../online/visit/logic.ts';
import { visitMachine, type Visit, type VisitSnapshot } from '../../online/visit/machine.ts';
import { say, toast } from '../../ui/toasts.ts';
import { routes } from '../routes.ts';
import { browserDevice } from './device.ts';
import { forgetTable, keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { complain } from './server.ts';
import { heldToken, noteMissing, prepareToken, tokenToTry, workingToken } from './tokens.ts';

const inBrowser = visitMachine.provide({
  actions: {
    prepareToken: ({ context }) => prepareToken(context.table),
    setTokenAside: ({ context }) => noteMissing(context.table),
    forgetTable: ({ context }) => forgetTable(context.table),
    goHome({ context }) {
      toast.set(null);
      navigate(routes.setup(statusOf(context).game), { replace: true });
    },
    tellRefusal: ({ event }) => complain(errorOf(event) ?? null),
    tellTooLate: () => say(onlineWords, 'tooLate'),
    // Neither is news for a token that had been set aside already.
    tellSeatFreed: ({ context }) => heldToken(context.table) && say(onlineWords, 'seatFreed'),
    tellNoSeat: ({ context }) => heldToken(context.table) && say(onlineWords, 'noSeat'),
  },
});

function visitTo(table: string, linkToken?: string): Visit {
  const held = heldToken(table);
  const replacesSeat = held !== undefined && held !== linkToken;
  const seat = linkToken
    ? { token: linkToken, link: { replacesSeat } }
    : { token: tokenToTry(table) };
  const device = browserDevice(() => visit.stop());
  const visit: Visit = createActor(inBrowser, { input: { device, table, ...seat } });
  return visit;
}

/** Runs the visit for as long as its screen is open. */
export function useVisit(table: string, linkToken?: string): [VisitSnapshot, Visit['send']] {
  const [visit] = useState(() => visitTo(table, linkToken));
  useEffect(() => {
    watchBeside(visit);
    visit.start();
    // Every tab follows the seat that one of them has taken.
    const stopFollowing = keptTables.subscribe(() => {
      const token = workingToken(table);
      if (token && visit.getSnapshot().status === 'active')
        visit.send({ type: 'seatTaken', token });
    });
    return () => {
      stopFollowing();
      visit.stop();
    };
  }, [visit, table]);
  return [useSelector(visit, (state) => state), (event) => visit.send(event)];
}
