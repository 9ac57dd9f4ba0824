import { DECK } from '../../machines/core/cards.ts';
import { hiddenFrom } from '../support/kartentreppe.ts';

const COLUMNS = [1, 2, 3, 4, 5];
const POINTS = { A: 1, T: 10, J: 10, Q: 15, K: 20 };
const points = ([rank]) => POINTS[rank] ?? Number(rank);

/** The rule book, written a second time as plain steps that share no code with the chart. */
class RuleBook {
  covered = false;
  destroyed = false;
  ending = null;

  constructor({ context }) {
    const { mover, hands, staircase, drawPile, discardPile, scores, removedSinceShuffle } =
      structuredClone(context);
    Object.assign(this, { mover, hands, staircase, drawPile, discardPile, scores });
    this.progress = removedSinceShuffle > 0;
  }

  legal(seat) {
    const moves = !this.ending && seat < 2 ? ['resign'] : [];
    if (this.ending || this.covered || seat !== this.mover) return moves;
    const hand = this.hands[this.mover];
    moves.push(...hand.map((card) => `discard ${card}`));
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
  apply({ type, card, column, seat }, after) {
    if (type === 'resign') {
      Object.assign(this, { ending: 'resignation', winner: 1 - seat });
      return;
    }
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
  }

  /** What an onlooker who sees every card must see. */
  expected() {
    const { hands, staircase, drawPile, discardPile, scores, ending } = this;
    const leader = ending && scores[0] !== scores[1] ? scores.indexOf(Math.max(...scores)) : null;
    const winner = this.winner ?? leader;
    const seen = { scores, discardPile, ending, winner, hidden: { hands, staircase, drawPile } };
    return { toMove: ending ? null : this.mover, seen };
  }
}

export const book = {
  RuleBook,
  hiddenFrom,
  /** Every move there is, legal or not. */
  allMoves: () => [
    'resign',
    ...COLUMNS.map((column) => `destroy ${column}`),
    ...DECK.flatMap((card) => [
      `discard ${card}`,
      ...COLUMNS.map((column) => `combine ${card} ${column}`),
    ]),
  ],
};
