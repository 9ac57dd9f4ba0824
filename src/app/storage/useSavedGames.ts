import { useStore } from '../../ui/store.ts';
import { useJob } from '../../ui/useJob.ts';
import { savedGamesVersion } from './changes.ts';
import { readSavedGames, type SavedGames } from './listing.ts';

/** The stored games, read after the page is shown. Null until then. */
export function useSavedGames(): SavedGames | null {
  return useJob(readSavedGames, useStore(savedGamesVersion))?.value ?? null;
}
