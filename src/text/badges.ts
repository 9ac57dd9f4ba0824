import type { Seat } from '../../machines/core/types.ts';
import { playerWords } from './messages/players.ts';
import { lettersOf, sharedStart } from './names.ts';

// A badge follows from the names alone and not from the seats. So it is the same after a rematch and
// on every device, with nothing stored.

export interface Badge {
  /** One of the `--player-…` colours. */
  readonly colour: number;
  /** A letter, or two where others begin with it too. */
  readonly initial: string;
  /** The name in two parts. The first is what another name begins with too, and is cut first. */
  readonly parts: readonly [shared: string, own: string];
}

/** By name: what people have had all evening, whoever else is in this game. */
export type KeptBadges = ReadonlyMap<string, Omit<Badge, 'parts'>>;

export const COLOURS = 8;
const COMPUTER_COLOUR = COLOURS - 1;
const LETTER_A = 65;
/** A name is hardly ever cut to fewer letters. */
const SAFE_LETTERS = 4;

/** Each letter has its colour, so that Alice to Grace have one each. */
export function usualColour(name: string): number {
  if (name.startsWith(playerWords.en.computer)) return COMPUTER_COLOUR;
  return Math.abs((name.toUpperCase().codePointAt(0) ?? 0) - LETTER_A) % COMPUTER_COLOUR;
}

/** Of two with the same colour, the later in the alphabet takes the next that nobody has. */
function coloursOf(sorted: readonly string[]): number[] {
  const usual = sorted.map(usualColour);
  const taken = new Set(usual);
  return usual.map((colour, place) => {
    if (usual.indexOf(colour) === place) return colour;
    const next = Array.from(
      { length: COMPUTER_COLOUR },
      (_, step) => (colour + step) % COMPUTER_COLOUR,
    );
    const free = [...next, COMPUTER_COLOUR].find((other) => !taken.has(other)) ?? place % COLOURS;
    taken.add(free);
    return free;
  });
}

function initialsOf(sorted: readonly string[]): string[] {
  const initials = sorted.map((name, place) => {
    const letters = lettersOf(name);
    const shared = sharedStart(sorted, place);
    const second = shared > 0 ? letters.slice(shared).find((letter) => /[^\s…]/.test(letter)) : '';
    return (letters[0]?.toUpperCase() ?? '') + (second ?? '');
  });
  return initials.map((initial, place) =>
    initials.indexOf(initial) === place ? initial : `${lettersOf(initial)[0] ?? ''}${place + 1}`,
  );
}

function partsOf(names: readonly string[], seat: Seat): Badge['parts'] {
  const letters = lettersOf(names[seat] ?? '');
  const shared = sharedStart(names, seat);
  const cut = shared > SAFE_LETTERS && shared < letters.length ? shared : 0;
  return [letters.slice(0, cut).join(''), letters.slice(cut).join('')];
}

/** By seat, for names that differ. An open seat's name is empty, and takes nobody's colour. */
export function badgesOf(names: readonly string[], kept?: KeptBadges): Badge[] {
  const sorted = names.filter(Boolean).toSorted();
  const [colours, initials] = [coloursOf(sorted), initialsOf(sorted)];
  return names.map((name, seat) => ({
    colour: colours[sorted.indexOf(name)] ?? 0,
    initial: initials[sorted.indexOf(name)] ?? '',
    ...kept?.get(name),
    parts: partsOf(names, seat),
  }));
}
