import type { Translated } from '../../machines/core/language.ts';
import { language } from './settings.ts';
import { createStore } from './store.ts';

export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The toast on screen. There is one at a time. */
export const toast = createStore<Toast | null>(null);

/** Shows one of a message file's texts, in the player's language. */
export function say<Key extends string>(
  messages: Translated<Readonly<Record<NoInfer<Key>, string>>>,
  key: Key,
): undefined {
  toast.set({ text: messages[language.get()][key] });
}
