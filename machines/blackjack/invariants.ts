import { DECK, type Game } from 'spieltisch/core';
import { ONE_CHIP } from './chips.ts';
import type { Blackjack } from './types.ts';

export const invariants: Game<Blackjack>['invariants'] = {
  chipsAreWholeTenths: ({ context }) =>
    context.places.every(({ chips }) => Number.isInteger(chips) && chips >= 0),
  stakesAreWholeChips: ({ context }) =>
    context.places.every(({ hands }) => hands.every(({ bet }) => bet > 0 && bet % ONE_CHIP === 0)),
  nobodyHasTooManyHands: ({ context: { places, rules } }) =>
    places.every(({ hands }) => hands.length <= rules.maxHands),
  shoeIsWhole: ({ context: { shoe, rules, isRefilled } }) =>
    shoe.length === DECK.length * (isRefilled ? 1 : rules.decks),
  cardsComeFromTheShoe: ({ context: { shoe, dealt, isRefilled, dealer, places } }) => {
    const cards = [
      ...dealer,
      ...places.flatMap(({ hands }) => hands.flatMap((hand) => hand.cards)),
    ];
    const latest = shoe.slice(dealt - cards.length, dealt);
    return isRefilled || cards.toSorted().join() === latest.toSorted().join();
  },
};
