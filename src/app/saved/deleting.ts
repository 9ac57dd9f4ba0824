import { language } from '../../ui/settings.ts';
import { toast, type Toast } from '../../ui/toasts.ts';
import { discard } from '../storage/library.ts';
import { savedWords } from './messages.ts';

let offer:
  { readonly toast: Toast; readonly undos: readonly (() => Promise<unknown>)[] } | undefined;

/** For as long as the offer to undo is on screen, further deletions join it. */
export async function deleteGame(id: string): Promise<void> {
  const undo = await discard(id);
  const undos = [...(offer && offer.toast === toast.get() ? offer.undos : []), undo];
  const words = savedWords[language.get()];
  const run = (): void => undos.forEach((each) => void each());
  offer = {
    undos,
    toast: { text: words.deleted(undos.length), action: { label: words.undo, run } },
  };
  toast.set(offer.toast);
}

export function withdrawUndo(): void {
  if (toast.get() === offer?.toast) toast.set(null);
  offer = undefined;
}
