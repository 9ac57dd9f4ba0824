import { MINUTE_MS } from '../../../../machines/core/units.ts';
import { isGameId } from '../../../catalog/list.ts';
import { isWorthRetrying, TABLE_LIFE_MS } from '../../../online/protocol.ts';
import type { Socket } from '../../../online/socket.ts';
import { needsSaving, saveFinishedGame, noteStatus } from './saving.ts';
import { forgetTable, keptTables, type KeptTable } from './keptTables.ts';
import { openSocket } from '../connection/server.ts';
import { moveToCode, noteMissing } from './tokens.ts';

const LONGEST_PAUSE_MS = 10 * MINUTE_MS;

/** Follows the evening from the last game seen to the current one, without showing up at the table. */
async function refreshTable(
  socket: Socket,
  kept: KeptTable,
  at = kept.at ?? kept.table,
): Promise<void> {
  const { table, token } = kept;
  const looked = await socket.ask('attend', { table: at, token, glance: true });
  if (!looked.ok) {
    if (looked.problem && !isWorthRetrying(looked.problem)) noteMissing(table);
    return;
  }
  const status = looked.value;
  if (status.cancelled) return forgetTable(table);
  if (status.code !== table) moveToCode(table, status.code, at);
  const own = keptTables.get().get(status.code);
  if (own?.token !== token) return;
  if (needsSaving(status)) {
    const saved = await socket.ask('save', {});
    if (!saved.ok) return;
    await saveFinishedGame(status, saved.value.save);
  }
  if (status.next) await refreshTable(socket, own, status.next);
  else noteStatus(status);
}

/** By then the server has deleted the table, whatever data it runs on. */
function hasExpired({ phase, seenAt, missing }: KeptTable): boolean {
  const since = phase === 'invited' ? seenAt : missing?.since;
  return since !== undefined && Date.now() - since > TABLE_LIFE_MS;
}

function needsRefresh({ phase, isPutAway, seenAt, missing }: KeptTable): boolean {
  // A hidden table is looked up only to learn whether its token can be deleted.
  if (phase === 'invited' || (isPutAway && Date.now() - seenAt < TABLE_LIFE_MS)) return false;
  if (!missing) return true;
  // The server limits failed look-ups, so the pauses double.
  const pause = Math.min(missing.askedAt - missing.since, LONGEST_PAUSE_MS);
  return Date.now() >= missing.askedAt + pause;
}

/** Brings the list of open tables up to date, and saves the games that have ended meanwhile. */
export function refreshTables(): void {
  // The table of a game that is not loaded is left alone until it is.
  const own = [...keptTables.get().values()].filter(({ game }) => !game || isGameId(game));
  for (const kept of own.filter(hasExpired)) forgetTable(kept.table);
  const open = own.filter((kept) => !hasExpired(kept) && needsRefresh(kept));
  if (open.length === 0) return;

  async function refreshAll(): Promise<void> {
    for (const kept of open) await refreshTable(socket, kept).catch(reportError);
    socket.close();
  }
  const socket = openSocket(({ type }) => {
    if (type === 'opened') void refreshAll();
  });
}
