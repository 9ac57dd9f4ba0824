import type { Language } from '../../machines/core/language.ts';
import { MAX_NAME_LENGTH } from '../../machines/core/limits.ts';
import type { Player } from '../../machines/core/schema.ts';
import type { Seat } from '../../machines/core/types.ts';
import { playerWords } from './messages/players.ts';
import { printable } from './printable.ts';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** Equal for names that look alike. */
function normalized(name: string): string {
  return name.replace(INVISIBLE, '').replaceAll(/\s+/g, ' ').trim().normalize().toLowerCase();
}

export function looksAlike(one: string, other: string): boolean {
  return normalized(one) === normalized(other);
}

/** A name as it was typed, trimmed. One that shows nothing is empty. */
export function typedName(text: string): string {
  return normalized(text) === '' ? '' : text.trim();
}

/** Players with the same name are told apart by their seat. */
function numberEqualNames(names: readonly string[]): string[] {
  const looks = names.map(normalized);
  return names.map((name, seat) =>
    looks.filter((look) => look === looks[seat]).length > 1 ? `${name} ${seat + 1}` : name,
  );
}

/** A number that goes into the setup stays its player's when a rematch swaps the seats. */
export function withNumberedNames<Each extends Player>(players: readonly Each[]): Each[] {
  const names = numberEqualNames(players.map(({ name }) => name));
  return players.map((player, seat) => {
    const name = names[seat] ?? '';
    return name.length > MAX_NAME_LENGTH ? player : { ...player, name };
  });
}

/** The names as they are shown. An imported file writes `?` for one that it does not know. */
export function namesOf(players: readonly Player[], language: Language): string[] {
  return numberEqualNames(
    players.map(({ name }, seat) =>
      ['', '?'].includes(normalized(name)) ? playerWords[language].unnamed(seat) : printable(name),
    ),
  );
}

export function withDefaultNames(players: readonly Player[], language: Language): Player[] {
  const { computer, defaultNames, unnamed } = playerWords[language];
  const computers = players.filter(({ bot }) => bot !== undefined);
  return players.map((player, seat) => {
    const number = computers.length > 1 ? ` ${computers.indexOf(player) + 1}` : '';
    const fallback = player.bot ? computer + number : (defaultNames[seat] ?? unnamed(seat));
    return { ...player, name: typedName(player.name) || fallback };
  });
}

const segmenter = new Intl.Segmenter();

/** A letter with its accents is one, and so is an emoji. */
export function lettersOf(name: string): string[] {
  return Array.from(segmenter.segment(name), ({ segment }) => segment);
}

/** How many letters a name needs to differ from all the others. */
export function sharedStart(names: readonly string[], seat: Seat): number {
  const all = names.map((name) => lettersOf(name).map((letter) => letter.toLowerCase()));
  const [own = []] = all.splice(seat, 1);
  const lengths = all.map((other) => own.findIndex((letter, at) => letter !== other[at]));
  return Math.max(0, ...lengths.map((length) => (length < 0 ? own.length : length)));
}

const SHORT_NAME_LENGTH = 20;
const LONGEST_ENDING = 8;

function shorten(name: string, seat: Seat, names: readonly string[]): string {
  if (name.length <= SHORT_NAME_LENGTH) return name;
  const letters = lettersOf(name);
  if (letters.length <= SHORT_NAME_LENGTH) return name;
  const room = SHORT_NAME_LENGTH - 1;
  const shared = sharedStart(names, seat);
  const ending = shared < room ? [] : letters.slice(shared, shared + LONGEST_ENDING);
  const start = letters.slice(0, ending.length > 0 ? room - LONGEST_ENDING : room);
  return `${start.join('').trimEnd()}…${ending.join('')}`;
}

/** For a sentence whose end must stay in sight. Of names that begin alike, what differs stays. */
export function shortNames(names: readonly string[]): string[] {
  return numberEqualNames(names.map(shorten));
}

export function shortNamesOf(players: readonly Player[], language: Language): string[] {
  return shortNames(namesOf(players, language));
}
