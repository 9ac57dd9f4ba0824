import { Chess } from 'chess.js';
import { game } from '../../machines/chess/game.ts';
import { boardMoves } from '../../machines/chess/movegen.ts';
import { words } from '../support/games.ts';

const NAMES = { w: 'white', b: 'black' };
const OTHERS = ['accept', 'decline', 'claim', 'takeback', 'flag', 'offer', 'resign'];

/** The rule book around chess.js's board. Its test of material covers the starts below only. */
class RuleBook {
  offeredBy = null;
  promotion = null;
  ending = null;
  result = '*';

  constructor(_, { fen, clock, imported }) {
    Object.assign(this, { clock, imported });
    this.board = new Chess(fen);
    this.fens = [this.board.fen()];
    this.judge();
  }

  get mover() {
    return NAMES[this.board.turn()];
  }

  get quiet() {
    return Number(words(this.board.fen())[4]);
  }

  get occurrences() {
    const [latest, ...earlier] = this.fens.map((fen) => words(fen).slice(0, 4).join()).toReversed();
    return 1 + earlier.filter((key) => key === latest).length;
  }

  legal() {
    if (this.ending) return [];
    const moves = this.promotion
      ? this.board
          .moves({ square: this.promotion.from })
          .filter((san) => san.includes(`${this.promotion.to}=`))
      : this.board.moves();
    return [
      ...moves,
      'resign',
      ...(this.offeredBy ? ['accept', 'decline'] : ['offer']),
      (this.occurrences >= 3 || this.quiet >= 100) && 'claim',
      this.fens.length > 1 && 'takeback',
      this.clock && 'flag',
    ].filter(Boolean);
  }

  end(ending, loser) {
    this.ending = ending;
    this.result = { white: '0-1', black: '1-0' }[loser] ?? '1/2-1/2';
  }

  judge() {
    const plies = this.fens.length - 1;
    if (this.board.isCheckmate()) this.end('checkmate', this.mover);
    else if (this.board.isStalemate()) this.end('stalemate');
    else if (plies < this.imported?.plies) return;
    else if (plies === this.imported?.plies)
      Object.assign(this, { ending: 'recorded', result: this.imported.result });
    else if (this.board.isInsufficientMaterial()) this.end('insufficientMaterial');
    else if (this.occurrences >= 5) this.end('repetition');
    else if (this.quiet >= 150) this.end('fiftyMoves');
  }

  apply(event) {
    const { type, side = this.mover } = event;
    if (type !== 'offer' && type !== 'decline')
      this.promotion = type === 'beginPromotion' ? event : null;
    if (type === 'offer') this.offeredBy = side;
    if (type === 'decline' || type === 'takeback' || (type === 'move' && side !== this.offeredBy))
      this.offeredBy = null;
    if (type === 'accept') this.end('agreement');
    if (type === 'resign') this.end('resignation', side);
    if (type === 'claim') this.end(this.occurrences >= 3 ? 'repetition' : 'fiftyMoves');
    if (type === 'flag') {
      const theirs = this.board
        .board()
        .flat()
        .filter((piece) => piece && piece.color !== this.board.turn());
      this.end('timeout', theirs.length > 1 ? side : undefined);
    }
    if (type === 'takeback') {
      this.board.undo();
      this.fens.pop();
      this.imported = undefined;
    }
    if (type === 'move') {
      this.board.move(event.san);
      this.fens.push(this.board.fen());
      this.judge();
    }
  }

  expected() {
    const { ending, result } = this;
    const seen = {
      fen: this.board.fen(),
      plies: this.fens.length - 1,
      check: this.board.isCheck(),
      ending,
      result,
    };
    return {
      toMove: ending ? null : Number(this.mover === 'black'),
      seen: { ...seen, offeredBy: ending ? null : this.offeredBy },
    };
  }
}

const CLOCK = { minutes: 5, increment: 0 };
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

/** Explores only the listed moves and kinds of event, since the whole game has no end. */
function position(name, setup, allowed, moves = '') {
  const names = words(allowed);
  return {
    name,
    setup,
    moves: words(moves),
    allows: (event) => names.includes(event.san ?? event.type),
  };
}

export const model = {
  game,
  RuleBook,
  hiddenFrom: () => [],
  gestures: ({ context }) => [
    ...boardMoves(context.ply.fen)
      .filter(({ promotion }) => promotion === 'queen')
      .map(({ from, to }) => ({ type: 'beginPromotion', from, to })),
    { type: 'cancelPromotion' },
  ],
  starts: [
    position('the opening', { clock: CLOCK }, 'e4 e5 offer accept decline takeback resign flag'),
    position(
      'checks',
      { fen: 'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1' },
      'Rh8+ Kd7 O-O O-O-O Ra1+ Kd2 takeback',
    ),
    position(
      'a promotion',
      { fen: '7k/P7/6K1/8/8/8/8/8 w - - 0 1', clock: CLOCK },
      'beginPromotion cancelPromotion a8=Q# a8=N offer flag',
    ),
    position('a check by Black', { fen: 'r3k3/8/8/8/8/8/8/4K3 b - - 0 1' }, 'Ra1+ Kd2'),
    position('a stalemate', { fen: '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1' }, 'Qf7'),
    position('a third occurrence', {}, 'Ng8 claim', 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1'),
    position('a fifth occurrence', {}, 'Ng8', `${SHUFFLE.repeat(3)} Nf3 Nf6 Ng1`),
    position('fifty moves', { fen: '7k/8/6K1/8/8/8/8/R7 w - - 99 80' }, 'Ra2 claim'),
    position('seventy-five moves', { fen: '7k/8/6K1/8/8/8/8/R7 w - - 149 100' }, 'Ra2 Ra8#'),
    position(
      'an imported game',
      { fen: '7k/8/6K1/8/8/8/8/8 w - - 0 1', imported: { plies: 1, result: '1-0' } },
      'Kf6',
    ),
  ],
  key: ({ context }) => [context.offeredBy, context.ply.key, context.ply.count > 0, context.result],
  allMoves: ({ context }) => [
    ...new Chess(context.ply.fen).moves(),
    'e5',
    'Ke2',
    'O-O-O',
    ...OTHERS,
  ],
};
