import type { Save } from '../../../../machines/core/save.ts';
import { isGameId } from '../../../catalog/list.ts';
import { openSave } from '../../../catalog/open.ts';
import { isDueFor, ownAnswer, type Status } from '../../../online/protocol.ts';
import { questionIn } from '../../../online/question.ts';
import { language } from '../../../ui/settings.ts';
import { localTimestamp } from '../../../text/dates.ts';
import { say } from '../../../ui/toasts.ts';
import { appWords } from '../../shell/messages.ts';
import { saveIn } from '../../storage/entry.ts';
import { changeFor } from '../../storage/summarize.ts';
import { deleteEntries, readEntry } from '../../storage/storedEntries.ts';
import { storeGames } from '../../storage/outbox.ts';
import { changeTable, keptTables, savedAt, type KeptTable } from './keptTables.ts';

// What this device keeps of a table on the server.

function phaseOf(status: Status): KeptTable['phase'] {
  if (status.waiting) return 'waiting';
  if (status.over) return 'over';
  return isDueFor(status, status.seats) ? 'ownTurn' : 'othersTurn';
}

export function noteStatus(status: Status): void {
  const { table, code, game, seats, players, people } = status;
  const inSight = people.filter(({ bot, seat }) => !bot || seat !== null);
  const isFull = !players.includes(null);
  changeTable(code, {
    at: table,
    game,
    missing: undefined,
    seats: [...seats],
    players: [...inSight.map(({ name }) => name), ...(isFull ? [] : [null])],
    present: people.filter(({ isPresent, isOwn }) => isPresent && !isOwn).map(({ name }) => name),
    phase: phaseOf(status),
    question: ownAnswer(status) === 'open' ? questionIn(status, language.get()) : undefined,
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
export async function saveFinishedGame({ table, code, seats }: Status, save: Save): Promise<void> {
  const opened = await openSave(save);
  if (!opened.ok) throw new Error(opened.problem.en);
  const date = localTimestamp(new Date(save.date ?? Date.now()));
  const analysis = await analysisAt(analysisIdOf(table));
  const played = seats.length > 0;
  const game = { ...opened.value, date, analysis, played, seats: played ? seats : undefined };
  if (!(await storeGames([changeFor(savedIdOf(table), game)]))) return;
  const kept = keptTables.get().get(code);
  if (kept && !savedAt(kept, table))
    changeTable(code, { saved: [...kept.saved, { table, seats: [...seats] }] });
  if (analysis !== undefined) await deleteEntries([analysisIdOf(table)]);
}

/** A game that the player has deleted since is not brought back. */
export function needsSaving({ table, code, game, seats, over }: Status): boolean {
  const wasSaved = savedAt(keptTables.get().get(code), table);
  return over && seats.length > 0 && !wasSaved && isGameId(game);
}
