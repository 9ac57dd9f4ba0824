import * as v from 'valibot';
import { parseStored, takeSession, writeSession } from '../../ui/webStorage.ts';
import { storeGames, outgoing, unsavedIds } from './outbox.ts';

// Games that the database has not taken outlast a reload in the tab's session storage, whose room
// is its own. They do not outlast the tab, so the browser asks before it is closed.

const KEY = 'spieltisch.unsaved';

const unsavedSchema = v.object({
  id: v.string(),
  text: v.string(),
  isPlayedHere: v.optional(v.boolean()),
  replaces: v.optional(v.string()),
});

function stash(): void {
  const unsaved = unsavedIds.get().flatMap((id) => outgoing().get(id) ?? []);
  if (unsaved.length > 0) writeSession(KEY, JSON.stringify(unsaved));
}

export function guardUnsavedGames(): void {
  const stashed = parseStored(v.array(unsavedSchema), takeSession(KEY));
  if (stashed) void storeGames(stashed);
  addEventListener('pagehide', stash);
  addEventListener('beforeunload', (event) => {
    if (unsavedIds.get().length > 0) event.preventDefault();
  });
}
