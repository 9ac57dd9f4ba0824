import { createStore } from './store.ts';

export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The one passing message on screen. */
export const toast = createStore<Toast | null>(null);
