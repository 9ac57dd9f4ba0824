import { assign } from 'xstate';
import { game } from '../../machines/kartentreppe/game.ts';
import { deal } from '../../machines/kartentreppe/rules.ts';
import { words } from './games.ts';

/** The same chart, with its deal replaced by a position that a full deck seldom or never gives. */
export function dealing({ hands, staircase, drawPile, discardPile = '', ...rest }) {
  const position = {
    ...deal('prepared', 0),
    hands: hands.map(words),
    staircase: [0, 1, 2, 3, 4].map((index) => words(staircase[index] ?? '')),
    drawPile: words(drawPile),
    discardPile: words(discardPile),
    ...rest,
  };
  return {
    ...game,
    machine: game.machine.provide({ actions: { shuffleAndDeal: assign(position) } }),
  };
}

/** The cards that `viewer` cannot see. */
export function hiddenFrom({ context }, viewer) {
  const otherHands = context.hands.filter((_, seat) => seat !== viewer).flat();
  return [
    ...otherHands,
    ...context.staircase.flatMap((cards) => cards.slice(0, -1)),
    ...context.drawPile,
  ];
}
