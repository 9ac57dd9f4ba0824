import { useStore } from '../../ui/store.ts';
import { useJob } from '../../ui/useJob.ts';
import { libraryVersion } from './changes.ts';
import { readLibrary, type Library } from './listing.ts';

/** The stored games, read after the page is shown. Null until then. */
export function useLibrary(): Library | null {
  return useJob(readLibrary, useStore(libraryVersion))?.value ?? null;
}
