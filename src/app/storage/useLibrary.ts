import { useEffect, useState } from 'react';
import { useStore } from '../../ui/store.ts';
import { libraryVersion } from './changes.ts';
import { readLibrary, type Library } from './listing.ts';

/** The stored games, read after the page is shown. Null until then. */
export function useLibrary(): Library | null {
  const version = useStore(libraryVersion);
  const [library, setLibrary] = useState<Library | null>(null);
  useEffect(() => {
    const reading = new AbortController();
    const keep = (read: Library): void => {
      if (!reading.signal.aborted) setLibrary(read);
    };
    readLibrary(reading.signal).then(keep, reportError);
    return () => reading.abort();
  }, [version]);
  return library;
}
