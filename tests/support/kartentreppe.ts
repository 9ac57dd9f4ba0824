import { withPosition } from '../../machines/kartentreppe/prepared.ts';
import { COLUMNS, deal } from '../../machines/kartentreppe/rules.ts';

const cardsIn = (text = '') => text.match(/\S+/g) ?? [];

/** For a position that a full deck seldom or never gives, with its cards as text, such as `7S 7H`. */
export function dealing({ hands, staircase, drawPile, discardPile, ...rest }) {
  return withPosition({
    ...deal('prepared', 0),
    hands: hands.map((hand) => cardsIn(hand)),
    staircase: COLUMNS.map((column) => cardsIn(staircase[column - 1])),
    drawPile: cardsIn(drawPile),
    discardPile: cardsIn(discardPile),
    ...rest,
  });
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
