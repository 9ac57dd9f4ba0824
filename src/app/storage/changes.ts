import { createStore } from '../../ui/store.ts';

// Tells this tab's lists, and every other tab, that the stored games have changed.

const channel = new BroadcastChannel('spieltisch.games');

/** Counts up at every change, here or in another tab. */
export const libraryVersion = createStore(0);

function countUp(): void {
  libraryVersion.set(libraryVersion.get() + 1);
}

channel.addEventListener('message', countUp);

/** `written` are the ids of the games that now have other moves. */
export function announceChange(written: readonly string[] = []): void {
  countUp();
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
