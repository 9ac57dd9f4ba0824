import { Chess, normalizeMove } from 'chessops/chess';
import { INITIAL_FEN, makeFen, parseFen } from 'chessops/fen';
import { makeSan, parseSan } from 'chessops/san';
import { makeSquare, opposite, squareRank } from 'chessops/util';
import { words } from '../support/games.ts';

// The chart's moves come from chess.js, so this book has them from chessops.

const SIDES = ['white', 'black'];
const OTHERS = ['accept', 'decline', 'claim', 'takeback', 'flag', 'offer', 'resign'];
const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];

const positionOf = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();

function movesIn(position) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = position.board.getRole(from) === 'pawn' && [0, 7].includes(squareRank(to));
      return (promotes ? PROMOTIONS : [undefined]).map((promotion) => ({
        from: makeSquare(from),
        to: makeSquare(to),
        san: makeSan(position, normalizeMove(position, { from, to, promotion })),
      }));
    }),
  );
}

const keyOf = (position) => makeFen(position.toSetup(), { epd: true });

function occurrencesIn(positions) {
  return positions.filter(
    (each) =>
      each.board.occupied.equals(positions.at(-1).board.occupied) &&
      keyOf(each) === keyOf(positions.at(-1)),
  ).length;
}

class RuleBook {
  offeredBy = null;
  promotion = null;
  ending = null;
  result = '*';

  constructor(_, { fen = INITIAL_FEN, clock, imported }) {
    Object.assign(this, { clock, imported });
    this.positions = [positionOf(fen)];
    this.judge();
  }

  get position() {
    return this.positions.at(-1);
  }

  get occurrences() {
    return occurrencesIn(this.positions);
  }

  after(san) {
    const next = this.position.clone();
    next.play(parseSan(next, san));
    return [...this.positions, next];
  }

  /** What may be claimed, now or with a move. */
  claim(san) {
    const line = san ? this.after(san) : this.positions;
    if (line.at(-1).isCheckmate()) return null;
    if (occurrencesIn(line) >= 3) return 'repetition';
    return line.at(-1).halfmoves >= 100 ? 'fiftyMoves' : null;
  }

  legal(seat) {
    const side = SIDES[seat];
    if (this.ending || !side) return [];
    const isHeld = ({ from, to }) =>
      !this.promotion || (from === this.promotion.from && to === this.promotion.to);
    const sans = movesIn(this.position)
      .filter(isHeld)
      .map(({ san }) => san);
    const movers = [
      ...sans,
      this.claim() && 'claim',
      ...sans.filter((san) => this.claim(san)).map((san) => `claim ${san}`),
      this.clock && 'flag',
    ];
    return [
      ...(side === this.position.turn ? movers : []),
      ...(this.offeredBy && this.offeredBy !== side ? ['accept', 'decline'] : []),
      !this.offeredBy && 'offer',
      this.positions.length > 1 && 'takeback',
      'resign',
    ].filter(Boolean);
  }

  end(ending, loser) {
    this.ending = ending;
    this.result = { white: '0-1', black: '1-0' }[loser] ?? '1/2-1/2';
  }

  /** Nobody loses to material that could never mate. */
  lose(ending, side) {
    this.end(ending, this.position.hasInsufficientMaterial(opposite(side)) ? undefined : side);
  }

  judge() {
    const plies = this.positions.length - 1;
    if (this.position.isCheckmate()) this.end('checkmate', this.position.turn);
    else if (this.position.isStalemate()) this.end('stalemate');
    else if (plies < this.imported?.plies) return;
    else if (plies === this.imported?.plies)
      Object.assign(this, { ending: 'recorded', result: this.imported.result });
    else if (this.position.isInsufficientMaterial()) this.end('insufficientMaterial');
    else if (this.occurrences >= 5) this.end('repetition');
    else if (this.position.halfmoves >= 150) this.end('fiftyMoves');
  }

  apply(event) {
    const { type } = event;
    const side = SIDES[event.seat];
    if (type !== 'offer' && type !== 'decline')
      this.promotion = type === 'beginPromotion' ? event : null;
    if (type === 'offer') this.offeredBy = side;
    if (type === 'decline' || type === 'takeback' || (type === 'move' && side !== this.offeredBy))
      this.offeredBy = null;
    if (type === 'accept') this.end('agreement');
    if (type === 'resign') this.lose('resignation', side);
    if (type === 'claim') {
      const ending = this.claim(event.san);
      if (event.san) this.positions = this.after(event.san);
      this.end(ending);
    }
    if (type === 'flag') this.lose('timeout', side);
    if (type === 'takeback') {
      this.positions.pop();
      this.imported = undefined;
    }
    if (type === 'move') {
      this.positions = this.after(event.san);
      this.judge();
    }
  }

  expected() {
    const { ending, result, position } = this;
    const seen = {
      fen: makeFen(position.toSetup()),
      plies: this.positions.length - 1,
      check: position.isCheck(),
      ending,
      result,
    };
    return {
      toMove: ending ? null : SIDES.indexOf(position.turn),
      seen: { ...seen, offeredBy: ending ? null : this.offeredBy },
    };
  }
}

export const book = {
  RuleBook,
  hiddenFrom: () => [],
  allMoves: ({ context }) => [
    ...movesIn(positionOf(context.ply.fen)).flatMap(({ san }) => [san, `claim ${san}`]),
    ...words('e5 Ke2 O-O-O'),
    ...OTHERS,
  ],
};
