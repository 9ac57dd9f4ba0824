import type { Seat } from '../../../machines/core/game.ts';
import type { Save } from '../../../machines/core/save.ts';
import { openSave } from '../../games/open.ts';
import { isDueFor, type Status } from '../../online/protocol.ts';
import { localTimestamp } from '../../text/dates.ts';
import { changeFor } from '../storage/entry.ts';
import { keep } from '../storage/outbox.ts';
import { changeTable, keptTables, type KeptTable } from './keptTables.ts';

// What this device keeps of a table on the server.

function phaseOf(status: Status, kept: KeptTable, seats: readonly Seat[]): KeptTable['phase'] {
  if (kept.phase === 'saved' || kept.phase === 'left') return kept.phase;
  if (status.waiting) return 'waiting';
  if (status.mayLeave === false && !status.over && seats.length > 0) return 'left';
  return isDueFor(status, seats) ? 'ownTurn' : 'othersTurn';
}

export function noteStatus(status: Status, seats = status.seats): void {
  const { table, game, players } = status;
  const kept = keptTables.get().get(table);
  if (!kept) return;
  changeTable(table, {
    game,
    seats: [...seats],
    players: [...players],
    phase: phaseOf(status, kept, seats),
    awaitsRematch:
      status.over && (status.proposal?.seats.some((seat) => seats.includes(seat)) ?? false),
  });
}

/** One table gives one saved game, however often it is opened. */
export function savedIdOf(table: string): string {
  return table.toLowerCase();
}

/** A spectator's copy does not count in a tally. */
export async function keepFinished(table: string, save: Save, isOwn: boolean): Promise<void> {
  const opened = await openSave(save);
  if (!opened.ok) throw new Error(opened.problem.en);
  const date = localTimestamp(new Date(save.date ?? Date.now()));
  const isStored = await keep([changeFor(savedIdOf(table), { ...opened.value, date }, isOwn)]);
  if (isStored) changeTable(table, { phase: 'saved' });
}
