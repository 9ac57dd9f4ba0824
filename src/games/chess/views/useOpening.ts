import { useEffect, useState } from 'react';

/** No opening is named beyond this. */
const NAMED_PLIES = 40;

/** The name of the latest named position of a line. The names load once a line is asked about. */
export function useOpening(
  line: readonly { readonly fen: string }[],
  isWanted = true,
): string | undefined {
  const [names, setNames] = useState<Readonly<Record<string, string>>>();
  const isNeeded = isWanted && line.length > 0;
  useEffect(() => {
    // Without them the game only lacks its name.
    if (isNeeded)
      import('virtual:openings').then(
        (loaded) => setNames(loaded.default),
        () => undefined,
      );
  }, [isNeeded]);
  const found = line.slice(0, NAMED_PLIES).map(({ fen }) => names?.[fen.split(' ', 2).join(' ')]);
  return isWanted ? found.findLast(Boolean) : undefined;
}
