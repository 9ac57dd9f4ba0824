import { createStore } from '../../ui/store.ts';

// Tells this tab's lists, and every other tab, that the stored games have changed.

const channel = new BroadcastChannel('spieltisch.games');

/** Counts up at every change, here or in another tab. */
export const savedGamesVersion = createStore(0);

/** Counts up when the game on screen is to be opened afresh. */
export const reopenings = createStore(0);

export function reopenScreen(): void {
  reopenings.set(reopenings.get() + 1);
}

/** Has this tab's lists read the games again. */
export function readAgain(): void {
  savedGamesVersion.set(savedGamesVersion.get() + 1);
}

channel.addEventListener('message', readAgain);

/** `written` are the ids of the games that now have other moves or another analysis. */
export function announceChange(written: readonly string[] = []): void {
  readAgain();
  channel.postMessage(written);
}

/** Returns a way to stop listening. */
export function onWrittenElsewhere(id: string, listener: () => void): () => void {
  const onMessage = ({ data }: MessageEvent<string[]>): void => {
    if (data.includes(id)) listener();
  };
  channel.addEventListener('message', onMessage);
  return () => channel.removeEventListener('message', onMessage);
}
