import { DECK, pick, type Card } from 'spieltisch/core';
import {
  cellName,
  type Cell,
  type Row,
  type Strategy,
} from '../../../../machines/blackjack/advice/cells.ts';
import { ACE, CARD_VALUES, TEN } from '../../../../machines/blackjack/advice/shoe.ts';
import { SOFT_BONUS, valueOf } from '../../../../machines/blackjack/hand.ts';
import type { Scores } from './scores.ts';

/** In the order of a printed chart, with the ace last. */
export const UP_CARDS = [...CARD_VALUES.slice(1), ACE];

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The totals that two cards can make, other than a pair or a blackjack. */
export const ROWS: Readonly<Record<Row['kind'], readonly number[]>> = {
  hard: range(5, 19),
  soft: range(13, 20),
  pair: UP_CARDS,
};

export const KINDS = ['hard', 'soft', 'pair'] as const;

const CELLS = KINDS.flatMap((kind) =>
  ROWS[kind].flatMap((value) => UP_CARDS.map((upCard) => ({ kind, value, upCard }))),
);

/** A cell that is always got wrong comes so many times as often as a hard one. */
const MISTAKE_WEIGHT = 30;

/** A cell is hard if the answer changes right beside it. */
function isHard(cell: Cell, { cells }: Strategy): boolean {
  const answer = (changes: Partial<Cell>): unknown =>
    cells[cellName({ ...cell, ...changes })]?.[0]?.[0];
  const rows = ROWS[cell.kind];
  const beside = [-1, 1].flatMap((step) => [
    answer({ value: rows[rows.indexOf(cell.value) + step] ?? cell.value }),
    answer({ upCard: UP_CARDS[UP_CARDS.indexOf(cell.upCard) + step] ?? cell.upCard }),
  ]);
  return beside.some((other) => other !== answer({}));
}

function valuesOf({ kind, value }: Row, seed: string): number[] {
  if (kind === 'pair') return [value, value];
  if (kind === 'soft') return [ACE, value - SOFT_BONUS - ACE];
  const firsts = UP_CARDS.filter(
    (first) => first !== ACE && value - first > ACE && value - first <= TEN && 2 * first !== value,
  );
  const first = pick(firsts, seed);
  return [first, value - first];
}

export interface Drill {
  readonly cell: Cell;
  readonly hand: readonly Card[];
  readonly upCard: Card;
}

/** Never the same cell twice in a row. */
export function dealDrill(strategy: Strategy, scores: Scores, seed: string, before?: Cell): Drill {
  const lots = CELLS.filter((cell) => cell !== before).flatMap((cell) => {
    const { right = 1, tried = 1 } = scores[cellName(cell)] ?? {};
    const weight = Number(isHard(cell, strategy)) + Math.ceil(MISTAKE_WEIGHT * (1 - right / tried));
    return Array.from({ length: weight }, () => cell);
  });
  const cell = pick(lots, seed);
  const taken: Card[] = [];
  const take = (value: number): Card => {
    const card = pick(
      DECK.filter((each) => valueOf(each) === value && !taken.includes(each)),
      seed + taken.length,
    );
    taken.push(card);
    return card;
  };
  return { cell, upCard: take(cell.upCard), hand: valuesOf(cell, seed).map(take) };
}
