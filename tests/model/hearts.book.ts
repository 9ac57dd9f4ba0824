import { DECK } from '../../machines/core/cards.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';

const height = ([rank]) => '23456789TJQKA'.indexOf(rank);
const worth = (card) => (card === 'QS' ? 13 : Number(card[1] === 'H'));
const LEFT_OUT = { 3: ['2D'], 4: [], 5: ['2D', '2C'] };
const PASSES = { 3: [1, -1, 0], 4: [1, -1, 2, 0], 5: [1, -1, 0] };
const inOrder = (cards) =>
  cards.toSorted((a, b) => 'CDSH'.indexOf(a[1]) - 'CDSH'.indexOf(b[1]) || height(a) - height(b));

/** For each hand a right pass, and ones with too few cards, too many, one twice and another's. */
function passesToTry(hands) {
  return hands.flatMap((hand, seat) => {
    const [a, b, c, d] = hand;
    const others = hands.at(seat - 1)[0];
    const tries = [
      [a, b, c],
      [b, c, d],
      [a, b],
      [a, b, c, d],
      [a, a, b],
      [a, b, others],
      [a, b, c, others],
    ];
    return hand.length < 4 ? [] : tries;
  });
}

function threesOf(hand) {
  return hand.flatMap((a, i) =>
    hand.slice(i + 1).flatMap((b, j) => hand.slice(i + j + 2).map((c) => [a, b, c])),
  );
}

class RuleBook {
  log = [];
  sheet = [];
  ending = null;

  constructor({ players, target = 100, deck }, seed) {
    Object.assign(this, { count: players.length, target, random: seedRandom(seed) });
    this.scores = players.map(() => 0);
    this.deal(deck);
  }

  tell(entry, to) {
    this.log.push({ entry, to });
  }

  deal(fixed) {
    const { count, scores, sheet } = this;
    const deck = DECK.filter((card) => !LEFT_OUT[count].includes(card));
    const [shuffled, random] = shuffle(deck, this.random);
    const cards = [...(fixed ?? shuffled)];
    this.dealt = scores.map(() => inOrder(cards.splice(0, deck.length / count)));
    this.hands = [...this.dealt];
    this.taken = scores.map(() => 0);
    this.passed = scores.map(() => []);
    this.received = scores.map(() => []);
    Object.assign(this, { random, tricks: [], trick: [], mover: null, isBroken: false });
    this.passBy = PASSES[count][sheet.length % PASSES[count].length];
    this.tell({ type: 'dealt', number: sheet.length + 1, passBy: this.passBy });
    if (this.passBy === 0) this.open();
  }

  open() {
    this.opener = this.count === 5 ? '3C' : '2C';
    this.mover = this.hands.findIndex((hand) => hand.includes(this.opener));
  }

  awaited() {
    if (this.mover !== null) return [this.mover];
    return [...this.passed.keys()].filter((seat) => this.passed[seat].length === 0);
  }

  playable() {
    const isFirstTrick = this.tricks.length === 0;
    let cards = this.hands[this.mover];
    const prefer = (isGood) => (cards = cards.some(isGood) ? cards.filter(isGood) : cards);
    if (this.trick.length > 0) prefer((card) => card[1] === this.trick[0].card[1]);
    else if (isFirstTrick) cards = [this.opener];
    else if (!this.isBroken) prefer((card) => card[1] !== 'H');
    if (isFirstTrick) prefer((card) => worth(card) === 0);
    return cards;
  }

  tries() {
    const passes = this.mover === null ? passesToTry(this.dealt) : [this.hands[0].slice(0, 3)];
    const cards = [...(this.hands[this.mover] ?? []), ...this.dealt.map((hand) => hand[0])];
    return [
      ...passes.map((each) => ({ type: 'pass', cards: each })),
      ...cards.map((card) => ({ type: 'play', card })),
    ];
  }

  allows({ type, seat, card, cards }) {
    if (!this.awaited().includes(seat)) return false;
    if (this.mover !== null) return type === 'play' && this.playable().includes(card);
    const areThree = type === 'pass' && cards.length === 3 && new Set(cards).size === 3;
    return areThree && cards.every((each) => this.hands[seat].includes(each));
  }

  listed(seat) {
    if (!this.awaited().includes(seat)) return [];
    if (this.mover !== null) return this.playable().map((card) => `play ${card}`);
    return threesOf(this.hands[seat]).map((cards) => `pass ${cards.join(' ')}`);
  }

  apply({ type, seat, card, cards = [card] }) {
    this.hands[seat] = this.hands[seat].filter((held) => !cards.includes(held));
    if (type === 'pass') {
      this.passed[seat] = cards;
      this.tell({ type: 'passed', seat });
      if (this.awaited().length === 0) this.exchange();
      return;
    }
    this.tell({ type: 'played', seat, card, breaksHearts: card[1] === 'H' && !this.isBroken });
    this.trick.push({ seat, card });
    this.isBroken ||= card[1] === 'H';
    this.mover = (seat + 1) % this.count;
    if (this.trick.length === this.count) this.takeTrick();
  }

  exchange() {
    for (const [seat, passed] of this.passed.entries()) {
      const received = this.passed.at((seat - this.passBy) % this.count);
      this.received[seat] = received;
      this.hands[seat] = inOrder([...this.hands[seat], ...received]);
      this.tell({ type: 'exchanged', seat, passed, received }, [seat]);
    }
    this.open();
  }

  takeTrick() {
    const { trick } = this;
    let [winner] = trick;
    for (const play of trick)
      if (play.card[1] === winner.card[1] && height(play.card) > height(winner.card)) winner = play;
    const points = trick.reduce((sum, { card }) => sum + worth(card), 0);
    this.taken[winner.seat] += points;
    this.tell({ type: 'took', seat: winner.seat, trick, points });
    Object.assign(this, { tricks: [...this.tricks, trick], trick: [], mover: winner.seat });
    if (this.hands[0].length === 0) this.score();
  }

  score() {
    const shooter = this.taken.indexOf(26);
    if (shooter >= 0) this.tell({ type: 'shotTheMoon', seat: shooter });
    const points = shooter >= 0 ? this.taken.map((own) => (own === 26 ? 0 : 26)) : this.taken;
    this.sheet.push(points);
    this.scores = this.scores.map((score, seat) => score + points[seat]);
    this.tell({ type: 'scored', points, scores: this.scores });
    if (this.scores.every((score) => score < this.target)) {
      this.deal();
      return;
    }
    this.ending = 'target';
    this.tell({ type: 'ended', target: this.target });
  }

  standing() {
    const rising = this.scores.toSorted((a, b) => a - b);
    return { scores: this.scores, ranks: this.scores.map((score) => rising.indexOf(score) + 1) };
  }

  seenBy(viewer) {
    const { hands, taken, scores, target, sheet, passBy, mover, tricks, trick } = this;
    return {
      hand: hands[viewer] ?? [],
      passed: this.passed[viewer] ?? [],
      received: this.received[viewer] ?? [],
      hasPassed: this.passed.map(({ length }) => length === 3),
      handSizes: hands.map(({ length }) => length),
      areHeartsBroken: this.isBroken,
      taken,
      scores,
      seats: this.count,
      target,
      sheet,
      passBy,
      mover,
      tricks,
      trick,
      hands: viewer === 'omniscient' ? hands : undefined,
    };
  }
}

export const book = { RuleBook };
