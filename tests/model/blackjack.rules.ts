import { words } from '../support/games.ts';

export const BETS = [0, 1, 5, 10, 25, 100, 500].map((chips) => `bet ${chips}`);
export const PAST_TENSE = {
  stand: 'stood',
  double: 'doubled',
  split: 'split',
  surrender: 'surrendered',
  bust: 'bust',
};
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
export class RuleBook {
  dealer = [];
  ending = null;
  /** What the log must have said of the players' hands. */
  told = [];

  constructor(_, { players, rules }) {
    this.rules = { holeCard: true, doubleOn: 'any', penetration: 0, ...rules };
    this.seats = players.map(({ chips }) => ({ chips, hands: [], insurance: 0 }));
    this.program = this.game();
    this.question = this.program.next().value;
  }

  legal(seat) {
    return seat === this.question?.seat ? this.question.moves : [];
  }

  /** `steps` are read only for the order that each shuffle gave. */
  apply(move, _, steps) {
    const shoes = new Set(steps.map(({ snapshot }) => snapshot.context.shoe));
    this.shuffles = [...shoes].filter(
      (shoe) => shoe.length > 0 && String(shoe) !== String(this.order),
    );
    this.question = this.program.next(move).value;
  }

  expected() {
    const seats = this.seats.map(({ chips, hands }) => ({
      chips: Math.round(chips * 10) / 10,
      hands: hands.map(({ cards, bet }) => ({ cards, bet, total: total(cards) })),
    }));
    const dealer = { cards: this.dealer, total: total(this.dealer) };
    return {
      toMove: this.question?.seat ?? null,
      seen: { dealer, seats, ending: this.ending },
      told: this.told,
    };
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
    this.used++;
    return this.shoe.shift();
  }

  close() {
    for (const place of this.seats) place.chips += place.hands.pop()?.bet ?? 0;
    this.ending = 'quit';
  }

  *game() {
    const canPlay = (place) => !place.left && place.chips >= 1;
    for (;;) {
      for (const place of this.seats.filter(canPlay)) {
        const bets = BETS.slice(1).filter((bet) => Number(words(bet)[1]) <= place.chips);
        const { type, chips } = yield this.ask(place, [...bets, 'leave', 'quit']);
        if (type === 'quit') return this.close();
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
    const { decks, penetration, holeCard } = this.rules;
    if (!this.shoe || this.used >= penetration * decks * 52) {
      this.shuffle();
      this.used = 0;
    }
    const rowOfCards = [...players.map(({ hands }) => hands[0].cards), this.dealer];
    for (const cards of [...rowOfCards, ...rowOfCards].slice(0, holeCard ? undefined : -1))
      cards.push(this.card());

    for (const place of this.rules.insurance && value(this.dealer[0]) === 11 ? players : []) {
      const half = place.hands[0].bet / 2;
      if (place.chips < half || (yield this.ask(place, ['insure', 'decline'])).type === 'decline')
        continue;
      place.chips -= half;
      place.insurance = half;
    }
    for (const place of isNatural(this.dealer) ? [] : players) {
      for (const hand of place.hands) {
        yield* this.playHand(place, hand);
        if (total(hand.cards) > 21) this.told.push('bust');
      }
    }

    const isLive = (place) => (hand) =>
      total(hand.cards) <= 21 &&
      !hand.gaveUp &&
      !(place.hands.length === 1 && isNatural(hand.cards));
    const mustHit = ({ total: sum, soft }) =>
      sum < 17 || (sum === 17 && soft && this.rules.dealerHitsSoft17);
    const hasOpponent = players.some((place) => place.hands.some(isLive(place)));
    const waitsForBlackjack = ({ insurance, hands }) =>
      insurance > 0 ||
      (value(this.dealer[0]) >= 10 && hands.length === 1 && isNatural(hands[0].cards));
    if (!holeCard && players.some(waitsForBlackjack)) this.dealer.push(this.card());
    if (hasOpponent) while (mustHit(tally(this.dealer))) this.dealer.push(this.card());
    for (const place of players) {
      if (isNatural(this.dealer)) place.chips += 3 * place.insurance;
      for (const hand of place.hands) place.chips += hand.bet * this.returns(place, hand);
    }
  }

  *playHand(place, hand) {
    const { cards } = hand;
    const { doubleAfterSplit, maxHands, surrender, holeCard, doubleOn } = this.rules;
    for (;;) {
      if (cards.length === 1) cards.push(this.card());
      const isSplit = place.hands.length > 1;
      if (total(cards) >= 21 || (isSplit && value(cards[0]) === 11)) return;
      const mayStake = cards.length === 2 && place.chips >= hand.bet;
      const totals = { '9-11': [9, 10, 11], '10-11': [10, 11] }[doubleOn];
      const { type } = yield this.ask(place, [
        'hit',
        'stand',
        mayStake &&
          (!isSplit || doubleAfterSplit) &&
          (totals?.includes(total(cards)) ?? true) &&
          'double',
        mayStake && value(cards[0]) === value(cards[1]) && place.hands.length < maxHands && 'split',
        surrender && holeCard && cards.length === 2 && !isSplit && 'surrender',
      ]);
      if (type !== 'hit') this.told.push(PAST_TENSE[type]);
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

/** Across devices all bet and answer at once, and anybody may sit out or leave at any time. */
export class OnlineRuleBook extends RuleBook {
  isActive(place) {
    const hasStake = place.hands.length > 0 && !this.isSettled;
    return !place.left && !place.out && (place.chips >= 1 || hasStake);
  }

  sitsOut(place) {
    return place.out && !place.left && this.seats.some((other) => this.isActive(other));
  }

  /** Puts one question to all who take part and pass the test. Null if there is nobody. */
  askAll(test, moves) {
    const asked = this.seats.filter(
      (place) => !place.left && place.chips >= 1 && !this.sitsOut(place) && test(place),
    );
    return asked.length > 0 ? { seat: this.seats.indexOf(asked[0]), asked, each: moves } : null;
  }

  legal(seat) {
    const place = this.seats[seat];
    if (this.ending || !place || place.left) return [];
    const { asked, each } = this.question;
    const mayPause =
      !place.out && this.seats.some((other) => other !== place && this.isActive(other));
    const own = asked ? asked.includes(place) && each(place) : super.legal(seat);
    return [...(own || []), 'leave', mayPause && 'sitout', this.sitsOut(place) && 'sitin'].filter(
      Boolean,
    );
  }

  apply(move, after, steps) {
    const place = this.seats[move.seat];
    const isAside = ['leave', 'quit', 'sitout', 'sitin'].includes(move.type);
    if (move.type === 'leave' || move.type === 'quit') place.left = true;
    if (['sitout', 'sitin', 'bet', 'again'].includes(move.type)) place.out = move.type === 'sitout';
    if (!isAside || this.question.asked) super.apply(move, after, steps);
    const hasGone = (up) => up.left || this.sitsOut(up);
    while (this.question?.moves && hasGone(this.seats[this.question.seat])) {
      const type = this.question.moves.includes('stand') ? 'stand' : 'decline';
      this.question = this.program.next({ type }).value;
    }
  }

  *game() {
    const bets = (place) => BETS.slice(1).filter((bet) => Number(words(bet)[1]) <= place.chips);
    const nobodyPlays = () => !this.seats.some((place) => !place.left && place.chips >= 1);
    for (;;) {
      for (let question; (question = this.askAll(({ hands }) => hands.length === 0, bets));) {
        const { seat, chips } = yield question;
        if (!chips) continue;
        this.seats[seat].chips -= chips;
        this.seats[seat].hands = [{ cards: [], bet: chips }];
      }
      const players = this.seats.filter(({ hands }) => hands.length > 0);
      if (players.length > 0) yield* this.round(players);
      this.isSettled = true;
      if (nobodyPlays()) this.ending = 'noPlayersLeft';
      const answers = () => ['again', 'quit'];
      for (let question; (question = this.askAll(({ ready }) => !ready, answers));) {
        const { seat, type } = yield question;
        if (type === 'again') this.seats[seat].ready = true;
      }
      if (nobodyPlays()) this.ending ??= 'quit';
      if (this.ending) return;
      Object.assign(this, { dealer: [], isSettled: false });
      for (const place of this.seats)
        Object.assign(place, { hands: [], insurance: 0, ready: false });
    }
  }
}
