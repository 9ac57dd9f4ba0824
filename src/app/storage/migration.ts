import * as v from 'valibot';
import { keys, read, remove } from '../../ui/storage.ts';
import { saveIn } from './entry.ts';
import { keep, outgoing, type Outgoing } from './outbox.ts';

// Version 1.0 kept each game in localStorage. An entry leaves it only once the database has
// it, and the database takes nothing twice, so this may be cut off or run in several tabs at once.

const OLD_SAVE = 'spieltisch.game.';
const OLD_SUMMARY = 'spieltisch.summary.';
const OLD_ANALYSIS = 'spieltisch.setting.chess.analysis';

const importedSchema = v.object({ imported: v.object({}) });

export function forgetOldEntry(id: string): void {
  remove(OLD_SAVE + id);
  remove(OLD_SUMMARY + id);
}

function oldEntry(id: string): Outgoing {
  const text = read(OLD_SAVE + id) ?? '';
  // Version 1.0 did not note what was imported. Only a PGN shows it.
  const isPlayedHere = !v.is(importedSchema, saveIn(text)?.setup);
  return { id, text, isPlayedHere, isBackedUp: true };
}

async function migrateGames(): Promise<void> {
  const entries = keys()
    .filter((key) => key.startsWith(OLD_SAVE) && read(key) !== null)
    .map((key) => key.slice(OLD_SAVE.length))
    .filter((id) => !outgoing().has(id))
    .map(oldEntry);
  if (entries.length === 0 || !(await keep(entries))) return;
  for (const { id, text } of entries) if (read(OLD_SAVE + id) === text) forgetOldEntry(id);
}

async function migrateAnalysis(): Promise<void> {
  const setting = read(OLD_ANALYSIS);
  // A game that waits to be stored would be overlooked, or written over.
  if (setting === null || outgoing().size > 0) return;
  const { placeOldAnalysis } = await import('./oldAnalysis.ts');
  const changes = await placeOldAnalysis(setting);
  const isStored = await keep(changes.map((change) => ({ ...change, isBackedUp: true })));
  if (isStored && read(OLD_ANALYSIS) === setting) remove(OLD_ANALYSIS);
}

/** Runs before every read, since a tab of an earlier release may still be open and playing. */
export async function migrate(): Promise<void> {
  await migrateGames();
  // If it fails, the setting is still there for the next time.
  await migrateAnalysis().catch(() => undefined);
}
