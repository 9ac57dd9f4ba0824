import { DECK, type Game } from 'spieltisch/core';
import { DESTROY_COST, HAND_SIZE, pointsOf, SEATS } from './rules.ts';
import type { Kartentreppe } from './types.ts';

export const invariants: Game<Kartentreppe>['invariants'] = {
  noCardIsLost: ({ context: { hands, staircase, collected, drawPile, discardPile } }) => {
    const cards = [...hands, ...staircase, ...collected, drawPile, discardPile].flat();
    return cards.length === DECK.length && new Set(cards).size === DECK.length;
  },
  scoresAddUp: ({ context: { scores, collected, destroys } }) =>
    SEATS.every(
      (seat) => scores[seat] === pointsOf(collected[seat]) - DESTROY_COST * destroys[seat],
    ),
  noScoreIsBelowZero: ({ context }) => Math.min(...context.scores) >= 0,
  handsAreFull: ({ context: { hands, ending } }) =>
    ending === 'staircaseCleared' || hands.every((hand) => hand.length === HAND_SIZE),
};
