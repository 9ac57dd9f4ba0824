import { language } from '../ui/settings.ts';
import { createStore } from '../ui/store.ts';
import { toast } from '../ui/toasts.ts';
import { chartWords } from './messages.ts';

// The diagram and the inspector load on demand. This is all of them that is always there.

export const isDiagramOpen = createStore(false);

/** Never remembered: showing hidden cards takes a new request every time the app opens. */
export const revealsHidden = createStore(false);

export async function openInspector(): Promise<void> {
  const words = chartWords[language.get()];
  const action = { label: words.tryAgain, run: () => void openInspector() };
  try {
    const { openWindow } = await import('./inspector.ts');
    if (!openWindow()) toast.set({ text: words.popupBlocked, action });
  } catch {
    toast.set({ text: words.notLoaded, action });
  }
}
