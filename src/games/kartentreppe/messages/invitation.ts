import type { Language } from 'spieltisch/core';
import type { Setup } from '../../../../machines/kartentreppe/setup.ts';
import { setupWords } from './setup.ts';

export function terms(
  { first, match }: Setup,
  names: readonly string[],
  language: Language,
): string[] {
  const words = setupWords[language];
  const starts = words.starts(names[first] ?? '');
  if (!match) return [starts];
  const scores = match.carried.map((points, seat) => `${names[seat]} ${points}`).join(', ');
  const hasPoints = match.carried.some((points) => points > 0);
  return [
    starts,
    words.match,
    match.game === 2 && words.carried(scores),
    match.game === 1 && hasPoints && words.headStart(scores),
  ].filter((term) => term !== false);
}
