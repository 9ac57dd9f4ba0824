import { profileLine, unreadLine } from '../../../machines/core/files.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { isEmptyProfile } from '../../../machines/core/profile.ts';
import type { Save } from '../../../machines/core/save.ts';
import { fileStemOf, writeSave } from '../../catalog/files.ts';
import { isGameId } from '../../catalog/list.ts';
import { today } from '../../text/dates.ts';
import { download } from '../../ui/download.ts';
import { profile } from '../../ui/profile.ts';
import { say } from '../../ui/toasts.ts';
import { saveIn } from '../storage/entry.ts';
import { readEntries, readSummaries } from '../storage/storedEntries.ts';
import { openText } from '../../catalog/open.ts';
import { isSummary } from '../storage/summary.ts';
import { savedWords } from './messages.ts';

/** A game that this app does not have is not damaged, and opens wherever it is loaded. */
async function isDamaged({ game }: Save, text: string): Promise<boolean> {
  return isGameId(game) && !(await openText(text).catch(() => undefined))?.ok;
}

/** Lines that would pass the limit of a file go into a further one, so that each can be imported. */
function inFiles(lines: readonly string[]): string[] {
  const files: string[][] = [[]];
  let size = 0;
  for (const line of lines) {
    const { length } = new TextEncoder().encode(line);
    size += length;
    if (size > MAX_FILE_BYTES) {
      files.push([]);
      size = length;
    }
    files.at(-1)?.push(line);
  }
  return files.map((file) => file.join(''));
}

/** One game as its save, or several as one file with a save on each line. By default all, with the profile. */
export async function downloadStored(ids?: readonly string[], write = writeSave): Promise<void> {
  const { value: summaries } = await readSummaries();
  const { value: entries, hasFailed } = await readEntries(ids);
  if (hasFailed) say(savedWords, 'notAllExported');
  const saves = new Map<string, Save>();
  for (const { id, text } of entries) {
    const save = saveIn(text);
    if (save && (isSummary(summaries.get(id)) || !(await isDamaged(save, text))))
      saves.set(id, save);
  }
  // One that does not open goes out exactly as it is stored.
  const [only] = entries;
  if (only && ids?.length === 1) {
    const save = saves.get(only.id);
    if (save) return download(`${fileStemOf(save)}.json`, write(save));
    return download(`spieltisch-${only.id}.json`, only.storedText);
  }

  const lines = entries.map(({ id, storedText }) => {
    const save = saves.get(id);
    return save ? write(save) : `${unreadLine(storedText)}\n`;
  });
  if (!ids && !isEmptyProfile(profile.get())) lines.push(`${profileLine(profile.get())}\n`);
  if (lines.length === 0) return;
  for (const [index, text] of inFiles(lines).entries()) {
    download(`spieltisch-${today()}${index > 0 ? `-${index + 1}` : ''}.jsonl`, text);
  }
}
