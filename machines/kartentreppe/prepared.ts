import { parseCard, present, type Card, type Game } from 'spieltisch/core';
import { assign } from 'xstate';
import { game } from './game.ts';
import { machine } from './machine.ts';
import { COLUMNS, deal, type Position } from './rules.ts';
import type { Kartentreppe } from './types.ts';

/** A position with its cards as text, such as `7S 7H`. */
export interface Sketch extends Partial<
  Omit<Position, 'hands' | 'staircase' | 'drawPile' | 'discardPile'>
> {
  readonly hands: readonly [string, string];
  readonly staircase: readonly string[];
  readonly drawPile: string;
  readonly discardPile?: string;
}

function cardsIn(text = ''): Card[] {
  return (text.match(/\S+/g) ?? []).map((code) => present(parseCard(code), 'a card'));
}

/** The game's own chart, with this position in place of the shuffle. */
export function withPosition(position: Position): Game<Kartentreppe> {
  return { ...game, machine: machine.provide({ actions: { shuffleAndDeal: assign(position) } }) };
}

/** For a position that a full deck seldom or never gives. */
export function dealing({
  hands,
  staircase,
  drawPile,
  discardPile,
  ...rest
}: Sketch): Game<Kartentreppe> {
  return withPosition({
    ...deal('prepared', 0),
    hands: [cardsIn(hands[0]), cardsIn(hands[1])],
    staircase: COLUMNS.map((column) => cardsIn(staircase[column - 1])),
    drawPile: cardsIn(drawPile),
    discardPile: cardsIn(discardPile),
    ...rest,
  });
}
