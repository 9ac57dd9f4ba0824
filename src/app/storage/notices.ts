import { language } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { appWords } from '../messages.ts';

export function sayNotRead(): undefined {
  toast.set({ text: appWords[language.get()].notRead });
}

export function sayCopied(): void {
  toast.set({ text: appWords[language.get()].forked });
}
