import { createActor } from 'xstate';
import { language } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { appWords } from '../shell/messages.ts';
import { findNewBuild, hasJustUpdated, reloadInto } from './builds.ts';
import { updateMachine } from './machine.ts';
import { updateWords } from './messages.ts';
import { isQuiet } from './quiet.ts';
import { activate, download, register } from './serviceWorker.ts';

export const updates = createActor(updateMachine, {
  input: { findNewBuild, download, activate, isQuiet, reloadInto },
});

function mention(text: string): void {
  if (!toast.get()) toast.set({ text });
}

/** It is not worth moving the cards for. */
function mentionOffline(): void {
  if (!document.querySelector('[data-stage]')) mention(appWords[language.get()].offlineReady);
}

/** Makes the app work offline, and keeps it at the build that its server has. */
export function keepUpToDate(): void {
  // An app that is built from the library comes with no service worker.
  if (import.meta.env.MODE !== 'library') register(mentionOffline);
  if (hasJustUpdated()) mention(updateWords[language.get()].updated);
  updates.start();
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) updates.send({ type: 'check' });
  });
}
