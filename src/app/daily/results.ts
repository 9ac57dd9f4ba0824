import * as v from 'valibot';
import type { Standing } from '../../../machines/core/game.ts';
import { createSetting } from '../../ui/settings.ts';
import type { Results } from './days.ts';

const resultsSchema = v.record(v.string(), v.tuple([v.number(), v.number()]));

/** By game and day. Apart from the saved games, so that deleting one does not undo its result. */
export const dailyResults = createSetting<Readonly<Record<string, Results>>>(
  'daily',
  v.record(v.string(), resultsSchema),
  {},
);

export function noteResult(
  game: string,
  day: string,
  { scores: [own = 0, other = 0] }: Standing,
): void {
  const all = dailyResults.get();
  if (!all[game]?.[day])
    dailyResults.set({ ...all, [game]: { ...all[game], [day]: [own, other] } });
}
