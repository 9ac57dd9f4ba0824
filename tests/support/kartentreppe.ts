export { dealing } from '../../machines/kartentreppe/prepared.ts';

/** The cards that `viewer` cannot see. */
export function hiddenFrom({ context }, viewer) {
  const otherHands = context.hands.filter((_, seat) => seat !== viewer).flat();
  return [
    ...otherHands,
    ...context.staircase.flatMap((cards) => cards.slice(0, -1)),
    ...context.drawPile,
  ];
}
