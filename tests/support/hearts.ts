const height = ([rank]) => '23456789TJQKA'.indexOf(rank);
const ascending = (cards) => cards.toSorted((a, b) => height(a) - height(b));

/** Passes its highest cards, leads low, plays its highest card that loses, and discards its worst. */
export function ducker({ seen: { hand, trick }, legal }) {
  if (legal[0].type === 'pass') return `pass ${ascending(hand).slice(-3).join(' ')}`;
  const cards = ascending(legal.map(({ card }) => card));
  const led = trick[0]?.card[1];
  if (!led) return `play ${cards[0]}`;
  if (cards[0][1] !== led) {
    const worst = cards.find((card) => card === 'QS') ?? cards.findLast((card) => card[1] === 'H');
    return `play ${worst ?? cards.at(-1)}`;
  }
  const top = Math.max(...trick.map(({ card }) => (card[1] === led ? height(card) : -1)));
  return `play ${cards.findLast((card) => height(card) < top) ?? cards[0]}`;
}
