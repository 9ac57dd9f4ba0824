import type { Standing } from '../../machines/core/game.ts';
import type { Player } from '../../machines/core/schema.ts';
import type { Language } from './language.ts';
import { playerWords } from './messages/players.ts';
import { printable } from './printable.ts';

/** The names as they are shown. An imported file writes `?` for one that it does not know. */
export function namesOf(players: readonly Player[], language: Language): string[] {
  return players.map(({ name }, seat) =>
    name === '?' ? playerWords[language].unnamed(seat) : printable(name),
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

export function verdictOf(
  { winner }: Standing,
  names: readonly string[],
  language: Language,
): string {
  const words = playerWords[language];
  if (winner !== null) return words.wins(names[winner] ?? '');
  return names.length > 1 ? words.tie : words.over;
}
