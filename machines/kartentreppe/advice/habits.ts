import { best } from '../../core/advisor.ts';
import { DECK, type Card } from '../../core/cards.ts';
import type { Move } from '../notation.ts';
import * as rules from '../rules.ts';
import type { Column, Position } from '../rules.ts';

// Ways to play without looking ahead. Each reads only the mover's hand and the open cards.

// The weights of the careful habit, tuned against the greedy one.
/** A hand card can still score later, but an open card may be gone by then. */
const HAND_CARD_WEIGHT = 0.2;
/** The last card of a column turns up nothing for the opponent. */
const LAST_IN_COLUMN_BONUS = 2;
/** From this many cards down, it pays to make sure of the last one. */
const ENDGAME_CARDS = 4;
/** A queen or a king is worth keeping from the opponent. */
const POINTS_WORTH_DENYING = 15;

type Combine = Extract<Move, { type: 'combine' }>;
type Worth = (handPoints: number, openPoints: number, height: number) => number;

const MOST_POINTS: Worth = (hand, open) => hand + open;
const TALLEST_COLUMN: Worth = (_hand, _open, height) => height;
const LASTING_GAIN: Worth = (hand, open, height) =>
  open + HAND_CARD_WEIGHT * hand + (height === 1 ? LAST_IN_COLUMN_BONUS : 0);

const POINTS_BY_CARD = new Map(DECK.map((card) => [card, rules.pointsOf([card])]));

function points(card: Card): number {
  return POINTS_BY_CARD.get(card) ?? 0;
}

function bestCombine(position: Position, worthOf: Worth): Combine | undefined {
  let choice: Combine | undefined;
  let most = -Infinity;
  for (const column of rules.COLUMNS) {
    const open = rules.openCard(position, column);
    if (open === undefined) continue;
    for (const card of position.hands[position.mover]) {
      if (!rules.match(card, open)) continue;
      const worth = worthOf(points(card), points(open), rules.cardsIn(position, column).length);
      if (worth <= most) continue;
      most = worth;
      choice = { type: 'combine', card, column };
    }
  }
  return choice;
}

function discardLowest(position: Position): Move {
  return { type: 'discard', card: best(position.hands[position.mover], (card) => -points(card)) };
}

/** The most points now, else the lowest card away. It never destroys. */
export function greedyMove(position: Position): Move {
  return bestCombine(position, MOST_POINTS) ?? discardLowest(position);
}

/** Combines whenever it can, from the top of the staircase down, and counts no points. */
export function casualMove(position: Position): Move {
  return bestCombine(position, TALLEST_COLUMN) ?? discardLowest(position);
}

function openPoints(position: Position, column: Column): number {
  const open = rules.openCard(position, column);
  return open === undefined ? 0 : points(open);
}

function columnToDestroy(position: Position, combine: Combine | undefined): Column | undefined {
  const { staircase, scores, mover } = position;
  const cardsLeft = staircase.reduce((sum, cards) => sum + cards.length, 0);
  const worthOf = (column: Column): number =>
    column === combine?.column ? 0 : openPoints(position, column);
  // With an odd number of cards left, taking one each gives the mover the last of them.
  if (combine && cardsLeft % 2 === 1) return undefined;
  const column = best(rules.COLUMNS, worthOf);
  if (worthOf(column) === 0) return undefined;
  if (cardsLeft === 1) {
    return scores[mover] - rules.DESTROY_COST > scores[rules.opponentOf(mover)]
      ? column
      : undefined;
  }
  const isWorthIt =
    !combine || cardsLeft <= ENDGAME_CARDS || worthOf(column) >= POINTS_WORTH_DENYING;
  return isWorthIt ? column : undefined;
}

/** Prefers high open cards, and destroys to get the last card or when nothing fits. */
export function carefulMove(position: Position, mayDestroy: boolean): Move {
  const combine = bestCombine(position, LASTING_GAIN);
  const canDestroy = mayDestroy && rules.canAffordDestroy(position);
  const column = canDestroy ? columnToDestroy(position, combine) : undefined;
  if (column !== undefined) return { type: 'destroy', column };
  return combine ?? discardLowest(position);
}
