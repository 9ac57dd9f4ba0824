import type { Seat } from '../../machines/core/game.ts';
import { FORFEITED } from '../../machines/core/policy.ts';
import type { BoardProps } from '../table/page.ts';

/** The seats that the game waits for. */
export function moversOf({ mover, awaited = [] }: BoardProps): readonly Seat[] {
  if (mover === null) return [];
  return awaited.includes(mover) ? awaited : [mover];
}

/** Whether its player has given up or run out of time. */
export function isOut(log: BoardProps['log'], seat: Seat): boolean {
  return log.some((entry) => entry.type === FORFEITED && 'seat' in entry && entry.seat === seat);
}
