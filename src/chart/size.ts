import { useSyncExternalStore } from 'react';
import { createStore } from '../ui/store.ts';
import { isDiagramOpen } from './switches.ts';

/** A window in which a board and a picture do not both fit. */
const small = matchMedia(
  '(height < 560px), (orientation: portrait) and ((width < 700px) or (height < 900px))',
);

function onResize(listener: () => void): () => void {
  small.addEventListener('change', listener);
  return () => small.removeEventListener('change', listener);
}

export function useIsSmall(): boolean {
  return useSyncExternalStore(onResize, () => small.matches);
}

/** Whether the workbench has the whole window. */
export const isDiagramLarge = createStore(false);

/** Opens the workbench so that its picture shows. */
export function showPicture(): void {
  if (small.matches) isDiagramLarge.set(true);
  isDiagramOpen.set(true);
}
