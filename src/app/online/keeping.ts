import type { Seat } from '../../../machines/core/game.ts';
import type { Save } from '../../../machines/core/save.ts';
import { openSave } from '../../catalog/open.ts';
import { isDueFor, type Status } from '../../online/protocol.ts';
import { localTimestamp } from '../../text/dates.ts';
import { say } from '../../ui/toasts.ts';
import { appWords } from '../messages.ts';
import { changeFor, saveIn } from '../storage/entry.ts';
import { discard, readEntry } from '../storage/library.ts';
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
    missing: undefined,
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

/** Until a table's game is over and saved, its analysis is stored by itself. */
export function analysisIdOf(table: string): string {
  return `${savedIdOf(table)}analysis`;
}

async function analysisAt(id: string): Promise<string | undefined> {
  const entry = await readEntry(id).catch(() => say(appWords, 'notRead'));
  return entry && saveIn(entry.text)?.analysis;
}

/** The server's save with what this device has added to the game. */
export async function withAnalysis(table: string, save: Save): Promise<Save> {
  const analysis = (await analysisAt(savedIdOf(table))) ?? (await analysisAt(analysisIdOf(table)));
  return { ...save, analysis };
}

/** A spectator's copy does not count in a tally. */
export async function keepFinished(table: string, save: Save, isOwn: boolean): Promise<void> {
  const opened = await openSave(save);
  if (!opened.ok) throw new Error(opened.problem.en);
  const date = localTimestamp(new Date(save.date ?? Date.now()));
  const analysis = await analysisAt(analysisIdOf(table));
  const { seats } = keptTables.get().get(table) ?? {};
  const game = { ...opened.value, date, analysis, played: isOwn, seats };
  if (!(await keep([changeFor(savedIdOf(table), game)]))) return;
  changeTable(table, { phase: 'saved' });
  if (analysis !== undefined) await discard([analysisIdOf(table)]);
}
