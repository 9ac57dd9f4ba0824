import { navigate } from 'wouter/use-hash-location';
import { isGameId } from '../../catalog/list.ts';
import { watchBeside } from '../../chart/beside.ts';
import type { Connection } from '../../online/machine.ts';
import { isMember, type Status } from '../../online/protocol.ts';
import type { Device } from '../../online/visit/device.ts';
import { serverWords } from '../../text/messages/online.ts';
import { language } from '../../ui/settings.ts';
import { sayIfSlow } from '../../ui/slowAnswer.ts';
import { toast } from '../../ui/toasts.ts';
import { routes } from '../routes.ts';
import { updateBetweenMoves } from '../updates/atTable.ts';
import { keepFinished, noteStatus } from './keeping.ts';
import { changeTable, keepTable, keptTables, type KeptTable } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { hasAgreed } from './props.ts';
import { dial } from './server.ts';
import { heldToken, tokenToJoinWith } from './tokens.ts';

/** A private link is tried before it is kept, and another tab may have changed seats. */
function keptWith(table: string, token?: string): KeptTable | undefined {
  const kept = keptTables.get().get(table);
  return kept?.token === token ? kept : undefined;
}

/** A question that ends with no move and no new table was answered with no. */
function tellIfDeclined(before: Status | undefined, now: Status): void {
  const isOff = !now.proposal && now.version === before?.version && now.next === undefined;
  if (isOff && before.proposal && hasAgreed(before))
    toast.set({ text: onlineWords[language.get()].off[before.proposal.what] });
}

function watch(connection: Connection): () => void {
  const { table, token } = connection.getSnapshot().context;
  let before: Status | undefined;
  connection.on('status', ({ status }) => {
    if (keptWith(table, token) && isMember(status)) noteStatus(status);
    tellIfDeclined(before, status);
    before = status;
  });
  connection.on('refused', ({ overtakenBy }) => {
    if (overtakenBy) toast.set({ text: serverWords[language.get()].overtakenBy[overtakenBy] });
  });
  connection.subscribe(({ context: { pending } }) => {
    if (keptWith(table, token)) changeTable(table, { pending });
  });
  const listening = new AbortController();
  const wake = (): void => {
    if (!document.hidden) connection.send({ type: 'wake' });
  };
  document.addEventListener('visibilitychange', wake, listening);
  for (const type of ['online', 'offline']) addEventListener(type, wake, listening);
  watchBeside(connection);
  listening.signal.addEventListener('abort', updateBetweenMoves(connection));
  return () => listening.abort();
}

/** Every address has a screen and so a visit of its own. `endVisit` makes way for the next. */
export function browserDevice(endVisit: () => void): Device {
  return {
    watch,
    sayIfSlow,
    settings(table, token) {
      return { dial, lang: language.get(), pending: keptWith(table, token)?.pending };
    },
    findToken: async (table) => heldToken(table),
    tokenToJoinWith: async (table) => tokenToJoinWith(table),
    async keepSeat(table, token) {
      if (token !== undefined && heldToken(table) !== token) keepTable(table, token);
      endVisit();
      toast.set(null);
      // This also gets a private link's token out of the address bar and the history.
      navigate(routes.invitation(table), { replace: true });
    },
    async keepGame({ table, game, seats }, save) {
      // A game that the player has deleted since is not brought back.
      const isNew = seats.length > 0 && keptTables.get().get(table)?.phase !== 'saved';
      if (isNew && isGameId(game)) await keepFinished(table, save, true).catch(reportError);
    },
  };
}
