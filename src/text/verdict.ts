import type { Language } from '../../machines/core/language.ts';
import type { Seat, Standing } from '../../machines/core/types.ts';
import { formats } from './format.ts';
import { playerWords } from './messages/players.ts';
import { shortNames } from './names.ts';

const MOST_LEADERS_NAMED = 3;

/** The seats from first to last. */
export function inOrderOfRank({ ranks }: Standing): Seat[] {
  return [...ranks.keys()].toSorted((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

export function verdictOf(
  { winner, ranks }: Standing,
  names: readonly string[],
  language: Language,
): string {
  const words = playerWords[language];
  const short = shortNames(names);
  const leaders = short.filter((_, seat) => ranks[seat] === 1);
  if (typeof winner === 'number') return words.wins(short[winner] ?? '');
  if (leaders.length === names.length) return names.length > 1 ? words.tie : words.over;
  const isFew = leaders.length <= MOST_LEADERS_NAMED;
  return words.share(isFew ? formats[language].list(leaders) : words.several(leaders.length));
}
