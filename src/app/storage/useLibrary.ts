import { useEffect, useState } from 'react';
import { inBackground } from '../../ui/background.ts';
import { useStore } from '../../ui/store.ts';
import { libraryVersion } from './changes.ts';
import { readLibrary, type Library } from './listing.ts';

/** The stored games, read after the page is shown. Null until then. */
export function useLibrary(): Library | null {
  const version = useStore(libraryVersion);
  const [library, setLibrary] = useState<Library | null>(null);
  useEffect(() => {
    return inBackground(async (signal) => {
      const read = await readLibrary(signal);
      if (!signal.aborted) setLibrary(read);
    });
  }, [version]);
  return library;
}
