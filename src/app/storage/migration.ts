import * as v from 'valibot';
import { localKeys, readLocal, removeLocal } from '../../ui/webStorage.ts';
import { saveIn } from './entry.ts';
import { storeGames, outgoing, type Outgoing } from './outbox.ts';

// Version 1.0 kept each game in localStorage. An entry leaves it only once the database has
// it, and the database takes nothing twice, so this may be cut off or run in several tabs at once.

const OLD_SAVE = 'spieltisch.game.';
const OLD_SUMMARY = 'spieltisch.summary.';
const OLD_ANALYSIS = 'spieltisch.setting.chess.analysis';

const importedSchema = v.object({ imported: v.object({}) });

export function forgetOldEntry(id: string): void {
  removeLocal(OLD_SAVE + id);
  removeLocal(OLD_SUMMARY + id);
}

function oldEntry(id: string): Outgoing {
  const text = readLocal(OLD_SAVE + id) ?? '';
  // Version 1.0 did not note what was imported. Only a PGN shows it.
  const isPlayedHere = !v.is(importedSchema, saveIn(text)?.setup);
  return { id, text, isPlayedHere, isBackedUp: true };
}

async function migrateGames(): Promise<void> {
  const entries = localKeys()
    .filter((key) => key.startsWith(OLD_SAVE) && readLocal(key) !== null)
    .map((key) => key.slice(OLD_SAVE.length))
    .filter((id) => !outgoing().has(id))
    .map(oldEntry);
  if (entries.length === 0 || !(await storeGames(entries))) return;
  for (const { id, text } of entries) if (readLocal(OLD_SAVE + id) === text) forgetOldEntry(id);
}

async function migrateAnalysis(): Promise<void> {
  const setting = readLocal(OLD_ANALYSIS);
  // A game that waits to be stored would be overlooked, or written over.
  if (setting === null || outgoing().size > 0) return;
  const { placeOldAnalysis } = await import('./oldAnalysis.ts');
  const changes = await placeOldAnalysis(setting);
  const isStored = await storeGames(changes.map((change) => ({ ...change, isBackedUp: true })));
  if (isStored && readLocal(OLD_ANALYSIS) === setting) removeLocal(OLD_ANALYSIS);
}

/** Runs before every read, since a tab of an earlier release may still be open and playing. */
export async function migrate(): Promise<void> {
  await migrateGames();
  // If it fails, the setting is still there for the next time.
  await migrateAnalysis().catch(() => undefined);
}
