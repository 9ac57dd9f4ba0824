import { gameIds } from '../../catalog/list.ts';
import { isDiagramOpen } from '../../chart/switches.ts';
import { isTouched } from '../../ui/reload.ts';
import { createStore } from '../../ui/store.ts';
import { toast } from '../../ui/toasts.ts';
import { routes } from '../shell/routes.ts';
import { outgoing } from '../storage/outbox.ts';

/** Set while a table on the server is on screen. */
export const sharedTable = createStore<{ isAtRest(): boolean } | null>(null);

function isOnStartScreen(): boolean {
  return gameIds().some((game) => location.hash === `#${routes.setup(game)}`);
}

/** Only two screens come back from a reload just as they were. All others wait for one of these. */
export function isQuiet(): boolean {
  const isAtRest = sharedTable.get()?.isAtRest() ?? isOnStartScreen();
  const isInUse =
    isTouched.get() || isDiagramOpen.get() || document.querySelector('dialog[open]') !== null;
  const hasUnstoredGames = outgoing().size > 0;
  return isAtRest && !isInUse && !hasUnstoredGames && toast.get() === null && navigator.onLine;
}
