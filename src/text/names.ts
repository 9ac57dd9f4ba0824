import type { Seat, Standing } from '../../machines/core/game.ts';
import type { Language } from '../../machines/core/language.ts';
import type { Player } from '../../machines/core/schema.ts';
import { formats } from './format.ts';
import { playerWords } from './messages/players.ts';
import { printable } from './printable.ts';

/**
 * The names as they are shown. An imported file writes `?` for one that it does not know, and
 * namesakes are told apart by their seat.
 */
export function namesOf(players: readonly Player[], language: Language): string[] {
  const names = players.map(({ name }, seat) =>
    name === '?' ? playerWords[language].unnamed(seat) : printable(name),
  );
  const looks = names.map((name) => shorten(name).normalize().toLowerCase());
  return names.map((name, seat) =>
    looks.filter((look) => look === looks[seat]).length > 1 ? `${name} ${seat + 1}` : name,
  );
}

export function withDefaultNames(players: readonly Player[], language: Language): Player[] {
  const { computer, defaultNames, unnamed } = playerWords[language];
  const computers = players.filter(({ bot }) => bot !== undefined);
  return players.map((player, seat) => {
    const number = computers.length > 1 ? ` ${computers.indexOf(player) + 1}` : '';
    const fallback = player.bot ? computer + number : (defaultNames[seat] ?? unnamed(seat));
    return { ...player, name: player.name.trim() || fallback };
  });
}

const SHORT_NAME_LENGTH = 20;
const MOST_LEADERS_NAMED = 3;

/** For a sentence whose end must stay in sight. A namesake's number stays. */
export function shorten(name: string): string {
  const characters = Array.from(name);
  if (characters.length <= SHORT_NAME_LENGTH) return name;
  const number = / \d$/.exec(name)?.[0] ?? '';
  const start = characters.slice(0, SHORT_NAME_LENGTH - 1 - number.length).join('');
  return `${start.trimEnd()}…${number}`;
}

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
  const leaders = names.filter((_, seat) => ranks[seat] === 1).map(shorten);
  if (typeof winner === 'number') return words.wins(shorten(names[winner] ?? ''));
  if (leaders.length === names.length) return names.length > 1 ? words.tie : words.over;
  const isFew = leaders.length <= MOST_LEADERS_NAMED;
  return words.share(isFew ? formats[language].list(leaders) : words.several(leaders.length));
}
