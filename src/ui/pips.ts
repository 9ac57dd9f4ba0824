import suitPaths from 'virtual:suit-paths';
import { rankOf, suitOf, type Card, type Rank } from '../../machines/core/cards.ts';

// Where a card's suit signs go. Coordinates are from the middle of a card of 240 by 336.

type Point = readonly [x: number, y: number];

const SIGN_SIZE = 1000;
const PIP_SIZE = 54;
/** An ace has room to spare, and many pips must not touch. */
const PIP_SIZES: Partial<Record<Rank, number>> = { A: 128, 7: 50, 8: 50, 9: 43, T: 43 };
const INDEX_SIGN = { x: 87, y: 70, size: 46 };

const GRID = { side: 36, top: 108, upper: 36, high: 56, higher: 72 };
const { side, top, upper, high, higher } = GRID;
const row = (y: number): Point[] => [
  [-side, y],
  [side, y],
];
const column = (...ys: number[]): Point[] => ys.map((y) => [0, y]);
const CORNERS = [...row(-top), ...row(top)];
const SIX = [...CORNERS, ...row(0)];
const EIGHT = [...CORNERS, ...row(-upper), ...row(upper)];

const PIPS: Partial<Record<Rank, readonly Point[]>> = {
  A: column(0),
  2: column(-top, top),
  3: column(-top, 0, top),
  4: CORNERS,
  5: [...CORNERS, ...column(0)],
  6: SIX,
  7: [...SIX, ...column(-high)],
  8: [...SIX, ...column(-high, high)],
  9: [...EIGHT, ...column(0)],
  T: [...EIGHT, ...column(-higher, higher)],
};

/** An arc has two radii, three flags and an end point. */
const ARC = { length: 7, radii: 2, endPoint: 5 };
const PRECISION = 100;

/** Moves and scales path data. The lower half of a card is upside down. */
function placed(path: string, [x, y]: Point, size: number): string {
  const scale = (y > 0 ? -size : size) / SIGN_SIZE;
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, text: string) => {
    const numbers = (text.match(/-?\d*\.?\d+/g) ?? []).map(Number).map((number, index) => {
      const place = index % ARC.length;
      if (command === 'a' && place < ARC.radii) return number * Math.abs(scale);
      if (command === 'a' && place < ARC.endPoint) return number;
      if (command === command.toLowerCase()) return number * scale;
      return number * scale + (index % 2 === 0 ? x : y);
    });
    return command + numbers.map((number) => Math.round(number * PRECISION) / PRECISION).join(' ');
  });
}

export function isCourt(card: Card): boolean {
  return PIPS[rankOf(card)] === undefined;
}

function draw(card: Card): string {
  const [sign, rank] = [suitPaths[suitOf(card)], rankOf(card)];
  const { x, y, size } = INDEX_SIGN;
  const pips = (PIPS[rank] ?? []).map((point) => placed(sign, point, PIP_SIZES[rank] ?? PIP_SIZE));
  return [placed(sign, [-x, -y], size), placed(sign, [x, y], size), ...pips].join('');
}

const drawn = new Map<Card, string>();

/** All signs as one path. With an element and a transform for each, every frame would cost more. */
export function pipsOf(card: Card): string {
  const path = drawn.get(card) ?? draw(card);
  drawn.set(card, path);
  return path;
}
