import { fail, ok, type Result } from 'spieltisch/core';
import { fenAfter } from '../movegen.ts';
import { parseBoardMove } from '../san.ts';
import { parseFen } from '../validate.ts';

// Piece letters of other languages. English and German need no translating, and may be mixed.

/** King, queen, rook, bishop and knight. */
const ENGLISH = 'KQRBN';
const ALPHABETS = {
  dutch: 'KDTLP',
  french: 'RDTFC',
  spanishAndItalian: 'RDTAC',
  portuguese: 'RDTBC',
  polish: 'KHWGS',
  czech: 'KDVSJ',
  hungarian: 'KVBFH',
};
const READ_AS_THEY_ARE = /^[KQRBNDTLS]*$/;
/** `P` is also an English pawn that is spelled out. */
const WITH_PAWN = /^[KQRBNP]*$/;

/** A capital before a square, or after a promotion's. */
const LETTER = /(?<![\w$])[A-Z](?=[a-h]?[1-8]?[-x:×⨯✕✖]?[a-h][1-8])|(?<=[a-h][18][=/(]?)[A-Z]/g;

export type Translate = (text: string) => string;

function translator(alphabet: string): Translate {
  return (text) => text.replace(LETTER, (letter) => ENGLISH[alphabet.indexOf(letter)] ?? letter);
}

/** In English SAN, as far as they are legal. */
function legalPart(moves: readonly string[], start: string): string[] {
  const sans: string[] = [];
  let fen = start;
  for (const move of moves) {
    const san = parseBoardMove(move, fen);
    if (!san.ok) break;
    sans.push(san.value);
    fen = fenAfter(fen, san.value);
  }
  return sans;
}

/** Finds the one language in which a game is legal. It fails if two read it differently, or none has its letters. */
export function findLetters(
  moves: readonly string[],
  fen: string,
): Result<Translate, 'ambiguousLetters' | 'unknownLetters'> {
  // All in capitals, `E4` and `BXC3` are no pieces' moves.
  const used = [
    ...new Set(
      moves.filter((move) => /[a-h]/.test(move)).flatMap((move) => move.match(LETTER) ?? []),
    ),
  ];
  const asItIs: Translate = (text) => text;
  if (READ_AS_THEY_ARE.test(used.join(''))) return ok(asItIs);
  const start = parseFen(fen);
  // An impossible position is refused with the setup.
  if (!start.ok) return ok(asItIs);

  const fitting = Object.values(ALPHABETS).filter((alphabet) =>
    used.every((letter) => alphabet.includes(letter)),
  );
  const readings = [...fitting.map(translator), ...(WITH_PAWN.test(used.join('')) ? [asItIs] : [])]
    .map((translate) => ({ translate, sans: legalPart(moves.map(translate), start.value) }))
    .toSorted((a, b) => b.sans.length - a.sans.length);
  const [likeliest] = readings;
  if (!likeliest) return fail('unknownLetters');
  const isRival = ({ sans }: (typeof readings)[number]): boolean =>
    sans.length === moves.length && sans.join() !== likeliest.sans.join();
  return readings.some(isRival) ? fail('ambiguousLetters') : ok(likeliest.translate);
}
