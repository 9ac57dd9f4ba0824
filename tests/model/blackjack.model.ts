import { game } from '../../machines/blackjack/game.ts';
import { matchOf, saveOf, seenIn, words } from '../support/games.ts';

const BETS = [0, 1, 5, 10, 25, 100, 500].map((chips) => `bet ${chips}`);
const PLAIN = words('leave insure decline hit stand double split surrender again quit');
const value = ([rank]) => (rank === 'A' ? 11 : Number(rank) || 10);

function tally(cards) {
  let total = cards.reduce((sum, card) => sum + value(card), 0);
  let elevens = cards.filter((card) => value(card) === 11).length;
  for (; total > 21 && elevens > 0; elevens--) total -= 10;
  return { total, soft: elevens > 0 };
}

const total = (cards) => tally(cards).total;
const isNatural = (cards) => cards.length === 2 && total(cards) === 21;

/** The rule book as one straight-line program, which pauses wherever a player must decide. */
class RuleBook {
  dealer = [];
  ending = null;

  constructor(_, { players, rules }) {
    this.rules = rules;
    this.seats = players.map(({ chips }) => ({ chips, hands: [], insurance: 0 }));
    this.program = this.game();
    this.question = this.program.next().value;
  }

  legal() {
    return this.question?.moves ?? [];
  }

  /** `steps` are read only for the order that each shuffle gave. */
  apply(move, _, steps) {
    const shoes = new Set(steps.map(({ snapshot }) => snapshot.context.shoe));
    this.shuffles = [...shoes].filter((shoe) => shoe.length > 0 && shoe !== this.order);
    this.question = this.program.next(move).value;
  }

  expected() {
    const seats = this.seats.map(({ chips, hands }) => ({
      chips: Math.round(chips * 10) / 10,
      hands: hands.map(({ cards, bet }) => ({ cards, bet, total: total(cards) })),
    }));
    const dealer = { cards: this.dealer, total: total(this.dealer) };
    return { toMove: this.question?.seat ?? null, seen: { dealer, seats, ending: this.ending } };
  }

  ask(place, moves) {
    return { seat: this.seats.indexOf(place), moves: moves.filter(Boolean) };
  }

  shuffle() {
    this.order = this.shuffles.shift();
    this.shoe = [...this.order];
  }

  card() {
    if (this.shoe.length === 0) this.shuffle();
    return this.shoe.shift();
  }

  *game() {
    const canPlay = (place) => !place.left && place.chips >= 1;
    for (;;) {
      for (const place of this.seats.filter(canPlay)) {
        const bets = BETS.slice(1).filter((bet) => Number(words(bet)[1]) <= place.chips);
        const { chips } = yield this.ask(place, [...bets, 'leave']);
        place.left = chips === undefined;
        if (chips)
          Object.assign(place, { chips: place.chips - chips, hands: [{ cards: [], bet: chips }] });
      }
      const players = this.seats.filter(({ hands }) => hands.length > 0);
      if (players.length > 0) yield* this.round(players);
      if (!this.seats.some(canPlay)) this.ending = 'noPlayersLeft';
      else if ((yield this.ask(this.seats.find(canPlay), ['again', 'quit'])).type === 'quit')
        this.ending = 'quit';
      if (this.ending) return;
      this.dealer = [];
      for (const place of this.seats) Object.assign(place, { hands: [], insurance: 0 });
    }
  }

  *round(players) {
    this.shuffle();
    const rowOfCards = [...players.map(({ hands }) => hands[0].cards), this.dealer];
    for (const cards of [...rowOfCards, ...rowOfCards]) cards.push(this.card());

    for (const place of this.rules.insurance && value(this.dealer[0]) === 11 ? players : []) {
      const half = place.hands[0].bet / 2;
      if (place.chips < half || (yield this.ask(place, ['insure', 'decline'])).type === 'decline')
        continue;
      place.chips -= half;
      place.insurance = half;
    }
    for (const place of isNatural(this.dealer) ? [] : players) {
      for (const hand of place.hands) yield* this.playHand(place, hand);
    }

    const isLive = (place) => (hand) =>
      total(hand.cards) <= 21 &&
      !hand.gaveUp &&
      !(place.hands.length === 1 && isNatural(hand.cards));
    const mustHit = ({ total: sum, soft }) =>
      sum < 17 || (sum === 17 && soft && this.rules.dealerHitsSoft17);
    const hasOpponent = players.some((place) => place.hands.some(isLive(place)));
    if (hasOpponent) while (mustHit(tally(this.dealer))) this.dealer.push(this.card());
    for (const place of players) {
      if (isNatural(this.dealer)) place.chips += 3 * place.insurance;
      for (const hand of place.hands) place.chips += hand.bet * this.returns(place, hand);
    }
  }

  *playHand(place, hand) {
    const { cards } = hand;
    const { doubleAfterSplit, maxHands, surrender } = this.rules;
    for (;;) {
      if (cards.length === 1) cards.push(this.card());
      const isSplit = place.hands.length > 1;
      if (total(cards) >= 21 || (isSplit && value(cards[0]) === 11)) return;
      const mayStake = cards.length === 2 && place.chips >= hand.bet;
      const { type } = yield this.ask(place, [
        'hit',
        'stand',
        mayStake && (!isSplit || doubleAfterSplit) && 'double',
        mayStake && value(cards[0]) === value(cards[1]) && place.hands.length < maxHands && 'split',
        surrender && cards.length === 2 && !isSplit && 'surrender',
      ]);
      if (type === 'double' || type === 'split') place.chips -= hand.bet;
      if (type === 'split')
        place.hands.splice(place.hands.indexOf(hand) + 1, 0, {
          cards: [cards.pop()],
          bet: hand.bet,
        });
      if (type === 'hit' || type === 'double') cards.push(this.card());
      if (type === 'double') hand.bet *= 2;
      hand.gaveUp = type === 'surrender';
      if (type !== 'hit' && type !== 'split') return;
    }
  }

  /** What comes back for each chip of a hand's stake, the stake included. */
  returns(place, { cards, gaveUp }) {
    const isBlackjack = place.hands.length === 1 && isNatural(cards);
    if (gaveUp) return 0.5;
    if (isNatural(this.dealer)) return isBlackjack ? 1 : 0;
    if (isBlackjack) return this.rules.blackjackPays === '3:2' ? 2.5 : 2.2;
    if (total(cards) > 21) return 0;
    return total(this.dealer) > 21 ? 2 : 1 + Math.sign(total(cards) - total(this.dealer));
  }
}

/** One round with bets of 5. `cards` begin with the deal. */
function table(name, cards, { chips = [100], moves, ...rules } = {}) {
  const players = chips.map((amount, seat) => ({ name: `Seat ${seat}`, chips: amount }));
  return {
    name,
    setup: { players, rules, cards: words(cards) },
    moves,
    allows: (event, { context }) =>
      context.round === 1 && (event.type !== 'bet' || event.chips === 5),
  };
}

/** Seven players split and hit until the shoe is empty just as the last has to decide. */
function emptyShoe(name) {
  const chips = Array(7).fill(5000);
  const start = table(name, '7D 8D 9D TD JD KD 4D 2S 7H 8H 9H TH 6H 5H 3H 2C', { chips });
  for (let attempt = 0; attempt < 1000; attempt++) {
    const seed = `shoe ${attempt}`;
    const match = matchOf(saveOf('blackjack', start.setup, Array(7).fill('bet 5'), seed));
    const cardsLeft = () => match.snapshot.context.shoe.length - match.snapshot.context.dealt;
    while (match.toMove < 6 && cardsLeft() > 0 && seenIn(match).phase === 'playersHands') {
      match.play(match.check('split').ok ? 'split' : 'hit');
    }
    if (match.toMove === 6 && cardsLeft() === 0) return { ...start, seed, moves: match.moves };
  }
  throw new Error('No seed empties the shoe in time');
}

export const model = {
  game,
  RuleBook,
  gestures: () => [],
  hiddenFrom: ({ context: { dealer, isHoleShown, shoe, dealt, isRefilled } }) =>
    // A fresh deck holds second copies of the cards on the table.
    isRefilled ? [] : [...(isHoleShown ? [] : dealer.slice(1)), ...shoe.slice(dealt)],
  starts: [
    table('a pair of eights', '8D 6C 8H TC 8S 3D 2S KD 9S 4S', { maxHands: 3, surrender: true }),
    table('no double after a split', 'KD TC QH 7C 5S AS', { doubleAfterSplit: false, maxHands: 2 }),
    table('a pair of aces', 'AD 6C AH AC AS KS 4D', { dealerHitsSoft17: true }),
    table('a soft 17 that stands', '9D 6C 9H AC 3S', { chips: [5] }),
    table('insurance that pays', 'AD 9H AC KD 9S KC', { chips: [7.5, 7], insurance: true }),
    table('insurance that does not', 'AD TH AC KD 9S 8C', {
      chips: [20, 20],
      insurance: true,
      blackjackPays: '6:5',
    }),
    table('the last chips', 'TD TC 7H 9C', { chips: [5] }),
    table('a blackjack', 'AD 5C KD 9C'),
    emptyShoe('an empty shoe'),
  ],
  key: ({ context }) => {
    const { hands, chips } = context.places[context.seat];
    const cards = hands[context.hand]?.cards ?? [];
    const results = context.places.flatMap((place) =>
      place.hands.map(({ result }) => result?.outcome),
    );
    const insured = context.places.map(({ insurance }) => insurance > 0);
    return [
      context.round,
      context.seat,
      context.hand,
      hands.length,
      Math.min(cards.length, 3),
      chips >= 50,
      insured,
      results.at(-1),
      context.isRefilled,
    ];
  },
  allMoves: () => [...BETS, ...PLAIN],
};
