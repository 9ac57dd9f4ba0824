import type { Line } from '../../online/line.ts';
import { TABLE_LIFE_MS } from '../../online/protocol.ts';
import { keepFinished, noteStatus } from './keeping.ts';
import { forgetTable, keepTable, keptTables, type KeptTable } from './keptTables.ts';
import { dial } from './server.ts';

/** As a spectator, so that nobody is told that this player has come and gone. */
async function lookAt(line: Line, { table, token, game, seats, phase }: KeptTable): Promise<void> {
  // A table that has never been opened here has yet to say which seats the token holds.
  const looked = await line.ask('attend', { table, token: game === undefined ? token : undefined });
  const code = looked.ok ? undefined : looked.problem?.code;
  const isGone = looked.ok
    ? looked.value.cancelled
    : code === 'noSuchTable' || code === 'notSeated';
  if (isGone) return forgetTable(table);
  if (!looked.ok) return;
  const status = looked.value;
  noteStatus(status, game === undefined ? status.seats : seats);
  const saved = status.over && phase !== 'saved' ? await line.ask('save', {}) : undefined;
  if (saved?.ok) await keepFinished(table, saved.value.save, seats.length > 0);
  if (status.next && !keptTables.get().has(status.next))
    await lookAt(line, keepTable(status.next, token));
}

/** Brings the list of open tables up to date, and saves the games that have ended meanwhile. */
export function refreshTables(): void {
  const all = [...keptTables.get().values()];
  for (const { table, phase, seenAt } of all)
    if (phase === 'saved' && Date.now() - seenAt > TABLE_LIFE_MS) forgetTable(table);
  const open = all.filter(({ phase, awaitsRematch }) => phase !== 'saved' || awaitsRematch);
  if (open.length === 0) return;

  async function lookAtAll(): Promise<void> {
    for (const kept of open) await lookAt(line, kept).catch(reportError);
    line.close();
  }
  const line = dial(({ type }) => {
    if (type === 'opened') void lookAtAll();
  });
}
