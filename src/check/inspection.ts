import type { Position } from '../../machines/check/Position.ts';
import type { Viewer } from '../../machines/core/types.ts';

/** One thing that must hold in every position of any game. */
export interface Inspection {
  /** A sentence that says what is wrong and what to look at, or nothing. */
  inspect(position: Position): string | undefined;
  /** It costs so little that it is made even when time is short. */
  readonly isQuick?: boolean;
  /** What follows such a fault cannot be trusted, so the game ends there. */
  readonly isFatal?: boolean;
}

/** The first answer that is not undefined. */
export function firstOf<Item, Found>(
  items: Iterable<Item>,
  look: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = look(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export function nameViewer(viewer: Viewer): string {
  if (typeof viewer === 'number') return `seat ${viewer}`;
  return viewer === 'nobody' ? 'an onlooker' : 'the omniscient viewer';
}

/** Such as `after “take 2” by seat 0`. */
export function when({ event }: Position): string {
  return event ? `after “${event.text ?? event.type}” by seat ${event.seat}` : 'after the start';
}
