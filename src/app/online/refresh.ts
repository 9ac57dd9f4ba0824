import { MINUTE_MS } from '../../../machines/core/units.ts';
import { isGameId } from '../../catalog/list.ts';
import type { Line } from '../../online/line.ts';
import { isWorthRetrying, TABLE_LIFE_MS } from '../../online/protocol.ts';
import { keepFinished, noteStatus } from './keeping.ts';
import { forgetTable, keepTable, keptTables, type KeptTable } from './keptTables.ts';
import { dial } from './server.ts';
import { noteMissing, workingToken } from './tokens.ts';

const LONGEST_PAUSE_MS = 10 * MINUTE_MS;

/** As a spectator, so that nobody is told that this player has come and gone. */
async function lookAt(line: Line, kept: KeptTable): Promise<void> {
  const { table, token, phase } = kept;
  // A token that is new here, or was turned away, has yet to say which seats it holds.
  const isKnown = workingToken(table) !== undefined;
  const looked = await line.ask('attend', { table, token: isKnown ? undefined : token });
  if (!looked.ok) {
    if (looked.problem && !isWorthRetrying(looked.problem)) noteMissing(table);
    return;
  }
  const status = looked.value;
  if (status.cancelled) return forgetTable(table);
  const { seats } = isKnown ? kept : status;
  noteStatus(status, seats);
  const saved = status.over && phase !== 'saved' ? await line.ask('save', {}) : undefined;
  if (saved?.ok) await keepFinished(table, saved.value.save, seats.length > 0);
  if (status.next && !keptTables.get().has(status.next))
    await lookAt(line, keepTable(status.next, token));
}

/** By then the server has deleted the table, whatever data it runs on. */
function hasExpired({ phase, seenAt, missing }: KeptTable): boolean {
  const isIdle = phase === 'saved' || phase === 'invited';
  const since = isIdle ? seenAt : missing?.since;
  return since !== undefined && Date.now() - since > TABLE_LIFE_MS;
}

function isWorthALook({ phase, awaitsRematch, missing }: KeptTable): boolean {
  if (phase === 'invited' || (phase === 'saved' && !awaitsRematch)) return false;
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
  const open = own.filter((kept) => !hasExpired(kept) && isWorthALook(kept));
  if (open.length === 0) return;

  async function lookAtAll(): Promise<void> {
    for (const kept of open) await lookAt(line, kept).catch(reportError);
    line.close();
  }
  const line = dial(({ type }) => {
    if (type === 'opened') void lookAtAll();
  });
}
