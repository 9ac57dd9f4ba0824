import { CHECK_SIGNS } from '../marks.ts';
import type { Side } from '../pieces.ts';

// The signs that follow a move, and the numbers (NAGs) that PGN has for them.

interface Mark {
  /** The first is the one that is shown, and one that most fonts have. */
  readonly signs: readonly string[];
  readonly nag: number;
  /** Where the number depends on who has moved, this is the one after Black's move. */
  readonly afterBlack?: number;
}

const MARKS: readonly Mark[] = [
  { signs: ['!', '❗', '❕'], nag: 1 },
  { signs: ['?', '❓', '❔'], nag: 2 },
  { signs: ['!!', '❗❗'], nag: 3 },
  { signs: ['??', '❓❓'], nag: 4 },
  { signs: ['!?', '❗❓', '‽'], nag: 5 },
  { signs: ['?!', '❓❗'], nag: 6 },
  { signs: ['□', '◻', '☐', '▢'], nag: 7 },
  { signs: ['=', '≈'], nag: 10 },
  { signs: ['∞', '♾'], nag: 13 },
  { signs: ['+=', '⩲', '+/='], nag: 14 },
  { signs: ['=+', '⩱', '=/+'], nag: 15 },
  { signs: ['±', '+/-'], nag: 16 },
  { signs: ['∓', '-/+'], nag: 17 },
  { signs: ['+-'], nag: 18 },
  { signs: ['-+'], nag: 19 },
  { signs: ['+--'], nag: 20 },
  { signs: ['--+'], nag: 21 },
  // Zugzwang refers to the side that moves next, and the other signs to the side that has moved.
  { signs: ['⨀', '⊙', 'ʘ'], nag: 23, afterBlack: 22 },
  { signs: ['○', '◯'], nag: 26, afterBlack: 27 },
  { signs: ['⟳', '↻', '↑↑'], nag: 32, afterBlack: 33 },
  { signs: ['↑'], nag: 36, afterBlack: 37 },
  { signs: ['→'], nag: 40, afterBlack: 41 },
  { signs: ['=/∞', '=∞', '∞/=', '∞=', '⯹'], nag: 44, afterBlack: 45 },
  { signs: ['⇆', '⇄'], nag: 132, afterBlack: 133 },
  { signs: ['⊕', '⨁'], nag: 138, afterBlack: 139 },
  { signs: ['∆', 'Δ', '△'], nag: 140 },
  { signs: ['∇'], nag: 141 },
  { signs: ['⌓'], nag: 142 },
  { signs: ['N', 'TN'], nag: 146 },
];

/** More than anybody writes after one move. */
const MAX_LENGTH = 16;
const LONGEST_FIRST = MARKS.flatMap((mark) => mark.signs.map((sign) => ({ sign, mark }))).toSorted(
  (a, b) => b.sign.length - a.sign.length,
);

/** Unicode knows that `⁉` is `!?`. Phones add a selector that makes an emoji of it. */
function plainly(text: string): string {
  return text
    .normalize('NFKC')
    .replaceAll(/[\uFE0E\uFE0F]/g, '')
    .replaceAll(/[\p{Pd}−]/gu, '-')
    .replaceAll(/[⁄∕]/g, '/')
    .replace(/[.,]+$/, '');
}

/** Undefined if a sign has no number. Read from the end, `+-+` is a check and then `-+`. */
export function nagsIn(marks: string, mover: Side = 'white'): number[] | undefined {
  if (marks.length > MAX_LENGTH) return undefined;
  const nags: number[] = [];
  let rest = plainly(marks);
  while (rest !== '') {
    const found = LONGEST_FIRST.find(({ sign }) => rest.endsWith(sign));
    if (!found && !CHECK_SIGNS.includes(rest.slice(-1))) return undefined;
    if (found) nags.unshift(nagFor(found.mark, mover));
    rest = rest.slice(0, -(found?.sign.length ?? 1));
  }
  return nags;
}

function nagFor({ nag, afterBlack = nag }: Mark, mover: Side): number {
  return mover === 'white' ? nag : afterBlack;
}

/** A move has one mark at most, and the first six numbers are those. */
export const LAST_MOVE_NAG = 6;

/** Only a move's own mark touches it. A sign such as `+=` would read as a check. */
export function signAfterMove(nag: number): string {
  return nag <= LAST_MOVE_NAG ? signOf(nag) : ` ${signOf(nag)}`;
}

export function signOf(number: number): string {
  const mark = MARKS.find(({ nag, afterBlack }) => number === nag || number === afterBlack);
  return mark?.signs[0] ?? `$${number}`;
}
