import { useSyncExternalStore } from 'react';
import { today } from '../../text/dates.ts';

/** One timer for midnight would not do: it stands still while the device sleeps. */
const LOOK_EVERY_MS = 1000;

function subscribe(look: () => void): () => void {
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(subscribe, today);
}
