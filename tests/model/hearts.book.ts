import { DECK } from '../../machines/core/cards.ts';

const height = ([rank]) => '23456789TJQKA'.indexOf(rank);
const worth = (card) => (card === 'QS' ? 13 : Number(card[1] === 'H'));
const LEFT_OUT = { 3: ['2D'], 4: [], 5: ['2D', '2C'] };
const PASSES = { 3: [1, 2, 0], 4: [1, 3, 2, 0], 5: [1, 4, 0] };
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
    ];
    return hand.length < 4 ? [] : tries;
  });
}

/** The rule book, written a second time as plain steps that share no code with the chart. */
class RuleBook {
  isOver = false;

  constructor({ context }, { players, target }) {
    this.count = players.length;
    this.target = target;
    this.handsPlayed = context.sheet.length;
    this.scores = players.map((_, seat) => context.sheet.reduce((sum, row) => sum + row[seat], 0));
    this.deal(context.hands);
  }

  /** The chart is read only for the order that a shuffle gave. */
  deal(hands) {
    const order = hands.flat();
    const deck = DECK.filter((card) => !LEFT_OUT[this.count].includes(card));
    deck.sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const size = deck.length / this.count;
    this.dealt = this.scores.map((_, seat) => deck.slice(seat * size, seat * size + size));
    this.hands = structuredClone(this.dealt);
    this.taken = this.scores.map(() => 0);
    this.passes = this.scores.map(() => null);
    Object.assign(this, { trick: [], mover: null, isFirstTrick: true, isBroken: false });
    this.steps = PASSES[this.count][this.handsPlayed % PASSES[this.count].length];
    if (this.steps === 0) this.open();
  }

  open() {
    this.opener = this.count === 5 ? '3C' : '2C';
    this.mover = this.hands.findIndex((hand) => hand.includes(this.opener));
  }

  legal(seat) {
    const hand = this.hands[seat];
    if (this.isOver || !hand) return [];
    if (this.mover === null) {
      const isRight = (cards) =>
        cards.length === 3 &&
        new Set(cards).size === 3 &&
        cards.every((card) => hand.includes(card));
      const passes = this.passes[seat] ? [] : passesToTry(this.dealt).filter(isRight);
      return passes.map((cards) => `pass ${cards.join(' ')}`);
    }
    if (seat !== this.mover) return [];
    let cards = hand;
    const prefer = (isGood) => (cards = cards.some(isGood) ? cards.filter(isGood) : cards);
    if (this.trick.length > 0) prefer((card) => card[1] === this.trick[0].card[1]);
    else if (this.isFirstTrick) cards = [this.opener];
    else if (!this.isBroken) prefer((card) => card[1] !== 'H');
    if (this.isFirstTrick) prefer((card) => worth(card) === 0);
    return cards.map((card) => `play ${card}`);
  }

  apply({ type, seat, card, cards = [card] }, after) {
    this.hands[seat] = this.hands[seat].filter((held) => !cards.includes(held));
    if (type === 'pass') {
      this.passes[seat] = cards;
      if (this.passes.includes(null)) return;
      for (const [giver, passed] of this.passes.entries())
        this.hands[(giver + this.steps) % this.count].push(...passed);
      this.open();
      return;
    }
    this.trick.push({ seat, card });
    this.isBroken ||= card[1] === 'H';
    this.mover = (seat + 1) % this.count;
    if (this.trick.length === this.count) this.takeTrick(after);
  }

  takeTrick(after) {
    let [winner] = this.trick;
    for (const play of this.trick)
      if (play.card[1] === winner.card[1] && height(play.card) > height(winner.card)) winner = play;
    for (const { card } of this.trick) this.taken[winner.seat] += worth(card);
    Object.assign(this, { trick: [], mover: winner.seat, isFirstTrick: false });
    if (this.hands[0].length > 0) return;

    const isMoon = this.taken.includes(26);
    for (const [seat, points] of this.taken.entries())
      this.scores[seat] += isMoon ? 26 * Number(points < 26) : points;
    this.handsPlayed++;
    this.isOver = this.scores.some((score) => score >= this.target);
    if (!this.isOver) this.deal(after.context.hands);
  }

  /** What an onlooker who sees every card must see. */
  expected() {
    const { trick, taken, scores } = this;
    const toMove = this.isOver ? null : (this.mover ?? this.passes.indexOf(null));
    return { toMove, seen: { trick, taken, scores, hands: this.hands.map(inOrder) } };
  }
}

export const book = {
  RuleBook,
  hiddenFrom: ({ context: { hands, passes } }, viewer) =>
    hands
      .flatMap((hand, seat) => (seat === viewer ? [] : hand))
      .filter((card) => !passes[viewer]?.includes(card)),
  allMoves: ({ context }) => [
    ...DECK.map((card) => `play ${card}`),
    ...passesToTry(context.hands).map((cards) => `pass ${cards.join(' ')}`),
  ],
  parse(text) {
    const [type, ...cards] = text.split(' ');
    return { ok: true, value: type === 'pass' ? { type, cards } : { type, card: cards[0] } };
  },
};
