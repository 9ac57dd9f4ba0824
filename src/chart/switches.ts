import { createStore } from '../ui/store.ts';

export const isDiagramOpen = createStore(false);

/** Never remembered: showing hidden cards takes a new request every time the app opens. */
export const revealsHidden = createStore(false);
