import type { Language } from 'spieltisch/core';
import type { Setup } from '../../../../machines/kartentreppe/setup.ts';
import { setupWords } from './setup.ts';

const en = { headStart: (scores: string): string => `Head start: ${scores}` };
const de: typeof en = { headStart: (scores) => `Vorgabe: ${scores}` };
const termWords = { en, de };

export function terms(
  { first, match }: Setup,
  names: readonly string[],
  language: Language,
): string[] {
  const words = boardWords[language];
  const starts = words.starts(names[first] ?? '');
  if (!match) return [starts];
  const scores = match.carried.map((points, seat) => `${names[seat]} ${points}`).join(', ');
  const hasPoints = match.carried.some((points) => points > 0);
  return [
    starts,
    words.match.choice,
    match.game === 2 && words.match.carried(scores),
    match.game === 1 && hasPoints && termWords[language].headStart(scores),
  ].filter((term) => term !== false);
}
