import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { createActor } from 'xstate';
import { watchBeside } from '../../../chart/beside.ts';
import { errorOf } from '../../../online/logic.ts';
import { statusOf, type VisitInput } from '../../../online/visit/logic.ts';
import { visitMachine, type Visit, type VisitSnapshot } from '../../../online/visit/machine.ts';
import { say, toast } from '../../../ui/toasts.ts';
import { routes } from '../../shell/routes.ts';
import { browserDevice } from './device.ts';
import { forgetTable, keptTables } from '../my-tables/keptTables.ts';
import { onlineWords } from '../messages.ts';
import { showError } from './server.ts';
import {
  heldToken,
  noteMissing,
  prepareToken,
  tokenToTry,
  workingToken,
} from '../my-tables/tokens.ts';

const browserVisitMachine = visitMachine.provide({
  actions: {
    prepareToken: ({ context }) => prepareToken(context.table),
    setTokenAside: ({ context }) => noteMissing(context.table),
    forgetTable: ({ context }) => forgetTable(context.table),
    goHome({ context }) {
      toast.set(null);
      navigate(routes.setup(statusOf(context).game), { replace: true });
    },
    tellRefusal: ({ event }) => showError(errorOf(event) ?? null),
    // The player is told neither if the token was already marked as missing.
    tellSeatFreed: ({ context }) => heldToken(context.table) && say(onlineWords, 'seatFreed'),
    tellNoSeat: ({ context }) => heldToken(context.table) && say(onlineWords, 'noSeat'),
  },
});

/** How a device comes to a table. */
export interface Arrival {
  readonly table: string;
  /** A private link's. */
  readonly token?: string;
  /** A screen in the middle uses no token, so that it never shows a hand. */
  readonly isInMiddle?: boolean;
}

function seatFor({ table, token: linked, isInMiddle }: Arrival): Partial<VisitInput> {
  const held = heldToken(table);
  if (linked)
    return { token: linked, link: { replacesSeat: held !== undefined && held !== linked } };
  const token = isInMiddle ? undefined : tokenToTry(table);
  // It goes on from the game that it saw last, so that each of its games gets saved.
  return token === undefined ? {} : { token, at: keptTables.get().get(table)?.at ?? table };
}

function visitTo(arrival: Arrival): Visit {
  const { table, isInMiddle = false } = arrival;
  const device = browserDevice(table, isInMiddle, () => visit.stop());
  const visit: Visit = createActor(browserVisitMachine, {
    input: { device, table, ...seatFor(arrival) },
  });
  return visit;
}

/** Runs the visit for as long as its screen is open. */
export function useVisit(arrival: Arrival): [VisitSnapshot, Visit['send']] {
  const { table, isInMiddle } = arrival;
  const [visit] = useState(() => visitTo(arrival));
  useEffect(() => {
    watchBeside(visit);
    visit.start();
    // Every tab follows the seat that one of them has taken.
    const stopFollowing = keptTables.subscribe(() => {
      const token = workingToken(table);
      if (token && !isInMiddle && visit.getSnapshot().status === 'active')
        visit.send({ type: 'seatTaken', token });
    });
    return () => {
      stopFollowing();
      visit.stop();
    };
  }, [visit, table, isInMiddle]);
  return [useSelector(visit, (state) => state), (event) => visit.send(event)];
}
