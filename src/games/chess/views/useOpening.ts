import { useJob } from 'spieltisch/react';
import { openingKey } from '../openingKey.ts';

/** No opening is named beyond this. */
const NAMED_PLIES = 40;

/** If they fail to load, the opening is left unnamed. */
function loadNames(): Promise<Readonly<Record<string, string>>> {
  return import('virtual:openings').then(
    (loaded) => loaded.default,
    () => ({}),
  );
}

/** The name of the latest named position of a line. The names load once a line is asked about. */
export function useOpening(
  line: readonly { readonly fen: string }[],
  isWanted = true,
): string | undefined {
  const names = useJob(isWanted && line.length > 0 ? loadNames : undefined)?.value;
  if (!isWanted) return undefined;
  const found = line.slice(0, NAMED_PLIES).map(({ fen }) => names?.[openingKey(fen)]);
  return found.findLast(Boolean);
}
