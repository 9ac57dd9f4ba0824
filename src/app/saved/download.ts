import { profileLine, unreadLine } from '../../../machines/core/files.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { isEmptyProfile } from '../../../machines/core/profile.ts';
import type { Save } from '../../../machines/core/save.ts';
import { fileStemOf, writeSave, writeToSend } from '../../catalog/files.ts';
import { isGameId } from '../../catalog/list.ts';
import { today } from '../../text/dates.ts';
import { download } from '../../ui/download.ts';
import { profile } from '../../ui/profile.ts';
import { say } from '../../ui/toasts.ts';
import { saveIn } from '../storage/entry.ts';
import { readEntries, readSummaries, type StoredEntry } from '../storage/library.ts';
import { openText } from '../../catalog/open.ts';
import { isSummary } from '../storage/summary.ts';
import { savedWords } from './messages.ts';

type Write = (save: Save) => string;

/** One that does not open goes out exactly as it is stored. */
function downloadOne({ id, text, storedText }: StoredEntry, opens: boolean, write: Write): void {
  const save = opens ? saveIn(text) : undefined;
  if (save) download(`${fileStemOf(save)}.json`, write(save));
  else download(`spieltisch-${id}.json`, storedText);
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
export async function downloadStored(
  ids?: readonly string[],
  write: Write = writeSave,
): Promise<void> {
  const { value: summaries } = await readSummaries();
  const { value: entries, hasFailed } = await readEntries(ids);
  if (hasFailed) say(savedWords, 'notAllExported');
  const damaged = new Set<string>();
  for (const { id, text } of entries) {
    const { game } = saveIn(text) ?? {};
    // A game that this app does not have is not damaged, and opens wherever it is loaded.
    if (isSummary(summaries.get(id)) || (game !== undefined && !isGameId(game))) continue;
    const opened = await openText(text).catch(() => undefined);
    if (!opened?.ok) damaged.add(id);
  }
  const opens = ({ id }: StoredEntry): boolean => !damaged.has(id);
  const [only] = entries;
  if (only && ids?.length === 1) return downloadOne(only, opens(only), write);

  const lines = entries.map((entry) => {
    const save = opens(entry) ? saveIn(entry.text) : undefined;
    return save ? write(save) : `${unreadLine(entry.storedText)}\n`;
  });
  if (!ids && !isEmptyProfile(profile.get())) lines.push(`${profileLine(profile.get())}\n`);
  if (lines.length === 0) return undefined;
  for (const [index, text] of inFiles(lines).entries()) {
    download(`spieltisch-${today()}${index > 0 ? `-${index + 1}` : ''}.jsonl`, text);
  }
  return undefined;
}

export function downloadToSend(ids: readonly string[]): Promise<void> {
  return downloadStored(ids, writeToSend);
}
