import type { Details } from '../../../machines/core/save.ts';
import type { Output } from '../../../machines/core/types.ts';
import { addToProfile, profile } from '../../ui/profile.ts';

// In the profile, so that deleting a game undoes neither its result nor that it was begun.

export function noteBegun(game: string, day: string): void {
  addToProfile({ days: { [game]: { [day]: null } } });
}

/** A day's first result stays. */
export function noteResult(game: string, day: string, { scores }: Output): void {
  const [own = 0, other = 0] = scores;
  addToProfile({ days: { [game]: { [day]: [own, other] } } });
}

/** An imported deal may be a friend's. A move makes it the player's first try, unless they have had one. */
export function adoptDeal(game: string, day: string): Details {
  if (profile.get().days[game]?.[day] !== undefined) return { daily: undefined, practice: true };
  noteBegun(game, day);
  return {};
}
