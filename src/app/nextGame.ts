import { navigate } from 'wouter/use-hash-location';
import { language } from '../ui/settings.ts';
import { toast } from '../ui/toasts.ts';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { startGame } from './start.ts';
import { sayNotRead } from './storage/notices.ts';
import type { Slot } from './storage/slot.ts';
import { readLibrary } from './storage/listing.ts';

/** Begins a rematch. A match goes on to its next game, of which there is only ever one. */
export async function playNext({ id, game }: Slot, seen: object): Promise<void> {
  const { kit, match, practice } = game;
  const setup = kit.game.rematch(match.setup, seen);
  if (kit.seriesOf?.(match)?.isLast !== false) return startGame(kit, setup);

  const { games, hasFailed } = await readLibrary();
  const nextId = games.find((listed) => listed.id === id)?.nextId;
  if (nextId !== undefined) return navigate(routes.table(kit.game.id, nextId));
  if (hasFailed) return sayNotRead();
  if (match.setup.online && !practice)
    return toast.set({ text: appWords[language.get()].matchIsElsewhere });
  return startGame(kit, setup, { practice });
}
