import { DECK, pick, seedRandom, shuffle, type Card, type Game, type Seat } from 'spieltisch/core';
import { toTenths } from './chips.ts';
import { isTwoCard21 } from './hand.ts';
import type { Entry } from './log.ts';
import type { Observation, SeenHand, SeenSeat } from './observation.ts';
import { EMPTY_TABLE, type Hand, type Place } from './position.ts';
import type { Blackjack } from './types.ts';

function handOf({ cards, bet, doubled, surrendered, result }: SeenHand): Hand {
  const settled = result && { outcome: result.outcome, net: toTenths(result.net) };
  return { cards, bet: toTenths(bet), doubled, surrendered, result: settled };
}

function placeOf(own: SeenSeat, seat: Seat, { phase, active, deciding }: Observation): Place {
  const isAsked = phase === 'insurance' ? seat < (active?.seat ?? 0) : phase !== 'betting';
  return {
    isComputer: own.computer,
    chips: toTenths(own.chips),
    hasLeft: own.status === 'left',
    isSittingOut: own.status === 'sittingOut',
    playsOn: phase === 'result' && own.status === 'playing' && !deciding.includes(seat),
    lastBet: toTenths(own.lastBet),
    insurance: isAsked ? toTenths(own.insurance) : null,
    hands: own.hands.map(handOf),
  };
}

function cardsIn(entry: Entry): Card[] {
  if (entry.type === 'dealt') return [...entry.hands.flatMap(({ cards }) => cards), entry.upCard];
  return 'card' in entry ? [entry.card] : [];
}

function lastIndexOf(log: readonly Entry[], type: Entry['type']): number {
  return log.findLastIndex((entry) => entry.type === type);
}

/** The cards of the shoe in use that were shown, and the others. */
function shoeOf(seen: Observation, log: readonly Entry[]): [readonly Card[], Card[]] {
  const { rules, freshDeck } = seen;
  const shuffledAt = lastIndexOf(log, rules.penetration > 0 ? 'shuffled' : 'roundOpened');
  const shown = freshDeck ?? log.slice(shuffledAt).flatMap(cardsIn);
  const unseen = Array.from({ length: freshDeck ? 1 : rules.decks }, () => DECK).flat();
  for (const card of shown) unseen.splice(unseen.indexOf(card), 1);
  return [shown, unseen];
}

export const sample: Game<Blackjack>['sample'] = ({ seen, seat, log, seed }) => {
  const { rules, round, phase, active, dealer, freshDeck, ending } = seen;
  const [shown, unseen] = shoeOf(seen, log);
  const [rest, random] = shuffle(unseen, seedRandom(seed));
  const open = dealer.cards.filter((card) => card !== null);
  const hasHole = open.length < dealer.cards.length;
  const isHoleInShoe = hasHole && lastIndexOf(log, 'freshDeck') < lastIndexOf(log, 'dealt');
  // Once the hands are played, the dealer has looked for a blackjack.
  const mayBeHole = (card: Card): boolean => phase === 'insurance' || !isTwoCard21([...open, card]);
  const hole = isHoleInShoe ? rest.splice(rest.findIndex(mayBeHole), 1) : [];
  const earlierHole = hasHole && !isHoleInShoe ? [pick(DECK.filter(mayBeHole), seed)] : [];
  return {
    ...EMPTY_TABLE,
    rules,
    isOpenTable: seen.online,
    round,
    places: seen.seats.map((own, index) => placeOf(own, index, seen)),
    seat: active?.seat ?? seen.deciding[0] ?? seat,
    hand: active?.hand ?? 0,
    dealer: [...open, ...hole, ...earlierHole],
    isHoleShown: rules.holeCard && open.length > 0 && !hasHole,
    holeAt: isHoleInShoe ? shown.length : null,
    shoe: [...shown, ...hole, ...rest],
    dealt: shown.length + hole.length,
    isRefilled: freshDeck !== null,
    random,
    ending,
  };
};
