import type { Seat } from '../../machines/core/types.ts';
import type { BoardProps } from '../table/page.ts';

/** The seats that the game waits for. */
export function moversOf({ mover, awaited = [] }: BoardProps): readonly Seat[] {
  if (mover === null) return [];
  return awaited.includes(mover) ? awaited : [mover];
}
