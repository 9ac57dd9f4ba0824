import { navigate } from 'wouter/use-hash-location';
import { watchBeside } from '../../../chart/beside.ts';
import type { Connection } from '../../../online/machine.ts';
import { isMember, ownAnswer, type Status } from '../../../online/protocol.ts';
import type { Device } from '../../../online/visit/device.ts';
import { serverWords, tableWords } from '../../../text/messages/online.ts';
import { shortNamesOf } from '../../../text/names.ts';
import { language } from '../../../ui/settings.ts';
import { sayIfSlow } from '../../../ui/slowAnswer.ts';
import { toast } from '../../../ui/toasts.ts';
import { routes } from '../../shell/routes.ts';
import { updateBetweenMoves } from '../../updates/atTable.ts';
import { needsSaving, saveFinishedGame, noteStatus } from '../my-tables/saving.ts';
import { changeTable, keepTable, keptTables, type KeptTable } from '../my-tables/keptTables.ts';
import { onlineWords } from '../messages.ts';
import { openSocket } from './server.ts';
import { heldToken, moveToCode, tokenToJoinWith } from '../my-tables/tokens.ts';
import { noteArrival } from '../parts/useSecondsLeft.ts';

/** A private link is tried before it is kept, and another tab may have changed seats. */
function keptIfTokenIs(table: string, token?: string): KeptTable | undefined {
  const kept = keptTables.get().get(table);
  return kept?.token === token ? kept : undefined;
}

function toastFor(before: Status, now: Status): string | undefined {
  const lang = language.get();
  const latecomer = shortNamesOf(now.people, lang)[before.people.length];
  if (latecomer && !before.waiting) return tableWords[lang].hasCome(latecomer);
  // A question that ends with no move and no new table was answered with no.
  const isOff = !now.proposal && now.version === before.version && now.next === undefined;
  if (!isOff || !before.proposal || ownAnswer(before) !== 'yes') return undefined;
  return onlineWords[lang].off[before.proposal.what];
}

function watch(code: string, connection: Connection): () => void {
  const { token } = connection.getSnapshot().context;
  let before: Status | undefined;
  connection.on('status', ({ status, isFirst }) => {
    noteArrival(status);
    if (status.code === code && keptIfTokenIs(code, token) && isMember(status)) {
      noteStatus(status);
      if (isFirst) changeTable(code, { isPutAway: undefined });
    }
    const text = before && toastFor(before, status);
    if (text) toast.set({ text });
    before = status;
  });
  connection.on('refused', ({ overtakenBy }) => {
    if (overtakenBy) toast.set({ text: serverWords[language.get()].overtakenBy[overtakenBy] });
  });
  connection.subscribe(({ context: { pending } }) => {
    if (keptIfTokenIs(code, token)) changeTable(code, { pending });
  });
  const listening = new AbortController();
  const lookAway = (): void => {
    if (keptIfTokenIs(code, token)?.wantsPush)
      void connection.getSnapshot().context.socket?.ask('away', {});
  };
  const wake = (): void => (document.hidden ? lookAway() : connection.send({ type: 'wake' }));
  document.addEventListener('visibilitychange', wake, listening);
  for (const type of ['online', 'offline']) addEventListener(type, wake, listening);
  watchBeside(connection);
  listening.signal.addEventListener('abort', updateBetweenMoves(connection));
  return () => {
    lookAway();
    listening.abort();
  };
}

/** Every address has a screen and so a visit of its own. `endVisit` makes way for the next. */
export function browserDevice(code: string, isInMiddle: boolean, endVisit: () => void): Device {
  function goTo(route: string): void {
    endVisit();
    toast.set(null);
    navigate(route, { replace: true });
  }
  return {
    watch: (connection) => watch(code, connection),
    sayIfSlow,
    waitsForSeat: true,
    settings(at, token) {
      const kept = keptIfTokenIs(code, token);
      const pending = at === (kept?.at ?? code) ? kept?.pending : undefined;
      return { openSocket, lang: language.get(), pending, isAway: () => document.hidden };
    },
    findToken: async (table) => (isInMiddle ? undefined : heldToken(table)),
    tokenToJoinWith: async (table, _, at) => tokenToJoinWith(table, at),
    async keepSeat(table, token, at) {
      if (token !== undefined && heldToken(table) !== token) keepTable(table, token, { at });
      // This gets a private link's token out of the address bar and the history.
      goTo(routes.invitation(table));
    },
    async changeCode(status, token, isFromLink) {
      if (isInMiddle) return goTo(routes.middle(status.code));
      if (token !== undefined && isFromLink) return goTo(routes.privateSeat(status.code, token));
      if (token !== undefined) moveToCode(code, status.code, status.table);
      return goTo(routes.invitation(status.code));
    },
    async keepGame(status, save) {
      if (needsSaving(status)) await saveFinishedGame(status, save).catch(reportError);
    },
  };
}
