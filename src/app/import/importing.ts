import { offerReload } from '../../ui/reload.ts';
import { createStore } from '../../ui/store.ts';
import { useListener } from '../../ui/useListener.ts';
import type { Source } from './jobs.ts';

/** What the import dialog is to read. An empty list opens it empty, and null closes it. */
export const importing = createStore<readonly Source[] | null>(null);

/** Enough of a text to tell whether it is a game, without holding up the page. */
const SAMPLE_LENGTH = 50_000;
/** A save that is damaged is still meant as one, and gets its reason. */
const SAVE_KEY = /"format"\s*:/i;

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** A single word such as `e4` would be a game too, but is far more often a slip of the hand. */
async function isGame(text: string): Promise<boolean> {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (SAVE_KEY.test(sample)) return true;
  const { listGames } = await import('../../catalog/open.ts');
  const games = await listGames(sample);
  return games.ok && /[\s/]/.test(sample.trim()) && games.value.some((found) => found.ok);
}

function take(event: Event, data: DataTransfer | null): void {
  const files = [...(data?.files ?? [])];
  if (files.length === 0 && isField(event.target)) return;
  // The browser would leave the game for a dropped link.
  event.preventDefault();
  if (files.length > 0) return importing.set(files);
  const text = data?.getData('text/plain') ?? '';
  isGame(text).then(
    (isWanted) => isWanted && importing.set([text]),
    () => offerReload('import'),
  );
}

/** Files, or the text of a game, that are dropped or pasted anywhere are imported. */
export function useDropAndPaste(): void {
  useListener('dragover', (event) => event.preventDefault());
  useListener('drop', (event) => take(event, event.dataTransfer));
  useListener('paste', (event) => take(event, event.clipboardData));
}
