import type { Model } from 'spieltisch/core';
import { ONE_CHIP, toChips } from '../../../machines/blackjack/chips.ts';
import {
  count,
  DEALER_STANDS_ON,
  isAce,
  isPair,
  isTwoCard21,
} from '../../../machines/blackjack/hand.ts';
import type { Position } from '../../../machines/blackjack/position.ts';
import { DOUBLES, MAX_HANDS, PAYOUTS } from '../../../machines/blackjack/setup.ts';
import type { Blackjack } from '../../../machines/blackjack/types.ts';

const EITHER = [false, true];
const CROWD = 5;

function hasSoft17({ dealer }: Position): boolean {
  const { total, soft } = count(dealer.slice(0, 2));
  return total === DEALER_STANDS_ON && soft;
}

const splitHands = ({ places }: Position): Position['places'][number]['hands'] =>
  places.flatMap(({ hands }) => (hands.length > 1 ? hands : []));

export default {
  // This seed deals two aces, and a third after the split.
  openings: [{ seed: 'aces 646', moves: ['bet 10', 'split'] }],
  setup: (pick, players) => {
    // The cards run out only where many play long with one deck, far into it.
    const isCrowded = players.length >= CROWD && pick([false, true, true]);
    return {
      players: players.map((player) => ({
        ...player,
        chips: isCrowded ? 10_000 : pick([1, 2, 7.5, 10, 50, 1000]),
        bot: pick([undefined, undefined, undefined, 'easy']),
      })),
      online: pick([false, false, true]),
      rules: {
        decks: isCrowded ? 1 : pick([1, 2, 8]),
        penetration: isCrowded ? 0.9 : pick([0, 0.25, 0.55, 0.9]),
        dealerHitsSoft17: pick(EITHER),
        blackjackPays: pick(PAYOUTS),
        doubleAfterSplit: pick(EITHER),
        maxHands: pick([1, 2, MAX_HANDS]),
        insurance: pick(EITHER),
        surrender: pick(EITHER),
        holeCard: pick(EITHER),
        doubleOn: pick(DOUBLES),
      },
    };
  },
  tries: ({ context }, seat) => {
    const all = Math.floor(toChips(context.places[seat]?.chips ?? 0));
    const bets = [0, Math.floor(all / 2), all, all + 1];
    return [...bets.map((chips) => ({ type: 'bet', chips }) as const), { type: 'quit' }];
  },
  boundaries: {
    'a second stake of the last chips': ({ from: { context }, event }) => {
      const place = context.places[event.seat];
      const isStake = event.type === 'double' || event.type === 'split';
      return isStake && place?.chips === place?.hands[context.hand]?.bet;
    },
    'less than a chip left': ({ to: { context } }) =>
      context.places.some(({ chips }) => chips > 0 && chips < ONE_CHIP),
    'a soft 17 on which the dealer stands': ({ to: { context } }) =>
      hasSoft17(context) && context.isHoleShown && !context.rules.dealerHitsSoft17,
    'a soft 17 that the dealer hits': ({ to: { context } }) =>
      hasSoft17(context) && context.dealer.length > 2,
    'two blackjacks': ({ to: { context } }) =>
      isTwoCard21(context.dealer) &&
      context.places.some(({ hands }) => hands.some(({ cards }) => isTwoCard21(cards))),
    'an insurance that pays': ({ to: { context } }) =>
      isTwoCard21(context.dealer) && context.places.some(({ insurance }) => insurance),
    'split aces': ({ to }) => splitHands(to.context).some(({ cards }) => isAce(cards[0])),
    'a split ace that gets another': ({ to: { context } }) =>
      context.rules.maxHands > 2 &&
      splitHands(context).some(({ cards }) => cards.length > 1 && cards.every(isAce)),
    'a pair after a split': ({ to }) => splitHands(to.context).some(({ cards }) => isPair(cards)),
    '21 after a split': ({ to }) => splitHands(to.context).some(({ cards }) => isTwoCard21(cards)),
  },
  unordered: ['cards'],
} satisfies Model<Blackjack>;
