import { uiWords } from '../ui/messages.ts';
import { offerReload } from '../ui/reload.ts';
import { language } from '../ui/settings.ts';
import { toast } from '../ui/toasts.ts';
import { chartWords } from './messages/menu.ts';

export async function openInspector(): Promise<void> {
  const words = chartWords[language.get()];
  const action = { label: uiWords[language.get()].tryAgain, run: () => void openInspector() };
  try {
    const { openWindow } = await import('./inspector.ts');
    if (!openWindow()) toast.set({ text: words.popupBlocked, action });
  } catch {
    offerReload('inspector');
  }
}
