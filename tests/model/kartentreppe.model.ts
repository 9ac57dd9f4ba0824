import { DECK, RANKS } from '../../machines/core/cards.ts';
import { game } from '../../machines/kartentreppe/game.ts';
import { dealing, hiddenFrom } from '../support/kartentreppe.ts';

const COLUMNS = [1, 2, 3, 4, 5];
const POINTS = { A: 1, T: 10, J: 10, Q: 15, K: 20 };
const points = ([rank]) => POINTS[rank] ?? Number(rank);

/** The rule book, written a second time as plain steps that share no code with the chart. */
class RuleBook {
  covered = true;
  destroyed = false;
  ending = null;

  constructor({ context }) {
    const { mover, hands, staircase, drawPile, discardPile, scores, removedSinceShuffle } =
      structuredClone(context);
    Object.assign(this, { mover, hands, staircase, drawPile, discardPile, scores });
    this.progress = removedSinceShuffle > 0;
  }

  legal() {
    if (this.ending || this.covered) return [];
    const hand = this.hands[this.mover];
    const moves = hand.map((card) => `discard ${card}`);
    for (const column of COLUMNS) {
      const open = this.staircase[column - 1].at(-1);
      if (!open) continue;
      if (!this.destroyed && this.scores[this.mover] >= 5) moves.push(`destroy ${column}`);
      const fitting = hand.filter((card) => card[0] === open[0] || card[1] === open[1]);
      moves.push(...fitting.map((card) => `combine ${card} ${column}`));
    }
    return moves;
  }

  /** `after` is read only for the order that a shuffle gave. */
  apply({ type, card, column }, after) {
    if (type === 'reveal' || type === 'cover') {
      this.covered = type === 'cover';
      return;
    }
    const taken = column && this.staircase[column - 1].pop();
    this.progress ||= Boolean(taken);
    this.hands[this.mover] = this.hands[this.mover].filter((held) => held !== card);
    if (type === 'combine') this.scores[this.mover] += points(card) + points(taken);
    else this.discardPile.push(card ?? taken);
    if (type === 'destroy') this.scores[this.mover] -= 5;
    this.destroyed = type === 'destroy';

    if (this.staircase.flat().length === 0) this.ending = 'staircaseCleared';
    else if (type !== 'destroy') this.endTurn(after);
  }

  endTurn(after) {
    this.hands[this.mover].push(this.drawPile.shift());
    if (this.drawPile.length === 0) {
      if (this.discardPile.length === 0) this.ending = 'noCardsLeft';
      else if (!this.progress) this.ending = 'noProgress';
      if (this.ending) return;
      const order = after.context.drawPile;
      this.drawPile = this.discardPile.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
      this.discardPile = [];
      this.progress = false;
    }
    this.mover = 1 - this.mover;
    this.covered = true;
  }

  /** What an onlooker who sees every card must see. */
  expected() {
    const { hands, staircase, drawPile, discardPile, scores, ending } = this;
    const winner = ending && scores[0] !== scores[1] ? scores.indexOf(Math.max(...scores)) : null;
    const seen = { scores, discardPile, ending, winner, hidden: { hands, staircase, drawPile } };
    return { toMove: ending ? null : this.mover, seen };
  }
}

const prepared = (name, position) => ({
  name,
  game: dealing({ hands: ['AH KS', 'QD 5C'], drawPile: 'JD 9C 2C', ...position }),
});

export const model = {
  game,
  RuleBook,
  hiddenFrom,
  gestures: () => [{ type: 'reveal' }, { type: 'cover' }],
  starts: [
    {
      name: 'a full deal',
      setup: { first: 1 },
      allows: (_, { context }) => context.drawPile.length > 25,
    },
    prepared('one point short', { staircase: ['7S 7H', 'KC'], scores: [4, 4] }),
    prepared('points for two destroys', {
      staircase: ['7S 3H', 'TH'],
      scores: [10, 5],
      drawPile: 'JD',
    }),
    prepared('the last card to draw', { staircase: ['5S 7H'], drawPile: 'JD' }),
    prepared('a reshuffle ahead', { staircase: ['6S 8S 7H'], drawPile: 'JD', discardPile: '3D' }),
    ...RANKS.map((rank) => ({
      ...prepared(`the rank ${rank}`, { hands: [`${rank}H`, '5C'], staircase: [`${rank}S`] }),
      allows: ({ type }) => type === 'reveal' || type === 'combine',
    })),
    prepared('the last step', { staircase: ['', '', '', '', 'AS'], scores: [5, 2] }),
  ],
  key: ({ context }) => [
    context.mover,
    Math.min(context.scores[context.mover], 5),
    Math.min(context.staircase.flat().length, 2),
    Math.min(context.drawPile.length, 2),
    context.discardPile.length > 0,
    context.removedSinceShuffle > 0,
  ],
  /** Every move there is, legal or not. */
  allMoves: () => [
    ...COLUMNS.map((column) => `destroy ${column}`),
    ...DECK.flatMap((card) => [
      `discard ${card}`,
      ...COLUMNS.map((column) => `combine ${card} ${column}`),
    ]),
  ],
};
