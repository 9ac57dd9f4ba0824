import { useMemo } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import type { BoardProps } from '../table/page.ts';
import { arrange, type Arrangement } from './observation/arrange.ts';

// What several parts of the default board read off their props.

export function useArrangement({ seen, players, viewer }: BoardProps): Arrangement {
  const count = players.length;
  return useMemo(() => arrange(seen, count, viewer), [seen, count, viewer]);
}

/** The seats that the game waits for. */
export function moversOf({ mover, awaited = [] }: BoardProps): readonly Seat[] {
  if (mover === null) return [];
  return awaited.includes(mover) ? awaited : [mover];
}
