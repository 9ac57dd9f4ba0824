import { Chess } from 'chessops/chess';
import { INITIAL_FEN, makeFen, parseFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { makeSquare, opposite, roleToChar, squareRank } from 'chessops/util';

// The chart's moves come from chess.js, so this book has them from chessops.

const SIDES = ['white', 'black'];
const OTHERS = ['accept', 'decline', 'claim', 'takeback', 'flag', 'offer', 'resign'];
const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];
/** In English and in German. */
const LETTERS = ['KQRBN', 'KDTLS'];
const DRAW = '1/2-1/2';
const STANDINGS = {
  '1-0': { scores: [1, 0], winner: 0 },
  '0-1': { scores: [0, 1], winner: 1 },
  [DRAW]: { scores: [0.5, 0.5], winner: null },
  '*': { scores: [0, 0], winner: null },
};

const positionOf = (fen) => Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
const keyOf = (position) => makeFen(position.toSetup(), { epd: true });
const fenOf = (position) => `${keyOf(position)} ${position.halfmoves} ${position.fullmoves}`;
const coordinatesOf = ({ from, to, promotion }) =>
  from + to + (promotion ? roleToChar(promotion) : '');

/** A move as the log tells it, and the position after it. */
function ply(before, from, to, promotion) {
  const position = before.clone();
  const san = makeSanAndPlay(position, { from, to, promotion });
  const isCastling = san.startsWith('O-O');
  const taken = before.board.getRole(to) ?? 'pawn';
  const move = {
    san,
    role: before.board.getRole(from),
    from: makeSquare(from),
    // chessops castles by taking the king to its rook.
    to: makeSquare(isCastling ? position.board.kingOf(before.turn) : to),
    promotion: promotion ?? null,
    side: before.turn,
    captured: san.includes('x') ? taken : null,
  };
  return { move, position };
}

function pliesFrom(position) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = position.board.getRole(from) === 'pawn' && [0, 7].includes(squareRank(to));
      return (promotes ? PROMOTIONS : [undefined]).map((role) => ply(position, from, to, role));
    }),
  );
}

function occurrences(position, earlier) {
  const isSame = ({ position: other }) =>
    other.board.occupied.equals(position.board.occupied) && keyOf(other) === keyOf(position);
  return 1 + earlier.filter(isSame).length;
}

class RuleBook {
  log = [];
  offeredBy = null;
  promotion = null;
  ending = null;
  result = '*';

  constructor({ fen = INITIAL_FEN, clock, imported, takebacks = true }) {
    Object.assign(this, { clock, imported, takebacks });
    this.line = [{ move: null, position: positionOf(fen) }];
    const record = imported ? { plies: imported.plies, result: imported.result } : null;
    const terms = { hasClock: Boolean(clock), allowsTakebacks: takebacks, record };
    this.tell({ type: 'started', fen, terms, notes: imported?.notes });
    this.judge();
  }

  tell(entry) {
    this.log.push({ entry });
  }

  get position() {
    return this.line.at(-1).position;
  }

  /** The legal moves of the position. */
  get plies() {
    return (this.line.at(-1).next ??= pliesFrom(this.position));
  }

  /** Those of them that a held pawn leaves open. */
  get open() {
    const held = this.promotion;
    return this.plies.filter(
      ({ move }) => !held || (move.from === held.from && move.to === held.to),
    );
  }

  named(san) {
    return this.open.find(({ move }) => move.san === san);
  }

  awaited() {
    const seat = SIDES.indexOf(this.position.turn);
    return this.offeredBy === this.position.turn ? [seat, 1 - seat] : [seat];
  }

  /** What may be claimed, now or with a move. */
  claim(san) {
    const next = san === undefined ? this.line.at(-1) : this.named(san);
    if (!next || san?.endsWith('#')) return null;
    const earlier = san === undefined ? this.line.slice(0, -1) : this.line;
    if (occurrences(next.position, earlier) >= 3) return 'repetition';
    return next.position.halfmoves >= 100 ? 'fiftyMoves' : null;
  }

  tries() {
    const moves = this.plies.map(({ move }) => move);
    const some = moves[this.line.length % moves.length];
    // A legal move, the same misspelt, the opponent's last one and a null move.
    const sans = [some.san, `${some.san}+`, this.line.at(-1).move?.san ?? 'O-O', '--'];
    // The chart has to make each move to know, so one of them will do.
    const san = sans[(this.line.length + moves.length) % sans.length];
    const pawns = moves.filter(({ promotion }) => promotion === 'queen');
    const ways = [some, ...pawns];
    // One ply too early, no move may bring a claim about.
    const claims = this.position.halfmoves === 98 ? moves.map((move) => move.san) : [san];
    return [
      ...[...OTHERS, 'cancelPromotion'].map((type) => ({ type })),
      { type: 'move', san },
      ...claims.map((claimed) => ({ type: 'claim', san: claimed })),
      ...ways.flatMap(({ from }) => ways.map(({ to }) => ({ type: 'beginPromotion', from, to }))),
    ];
  }

  allows({ type, seat, san, from, to }) {
    const side = SIDES[seat];
    if (!side) return false;
    if (type === 'resign') return true;
    if (type === 'offer') return !this.offeredBy;
    if (type === 'accept' || type === 'decline') return this.offeredBy === opposite(side);
    if (type === 'takeback') return this.takebacks && this.line.length > 1;
    if (side !== this.position.turn) return false;
    if (type === 'move') return Boolean(this.named(san));
    if (type === 'claim') return Boolean(this.claim(san));
    if (type === 'flag') return Boolean(this.clock);
    if (type === 'cancelPromotion') return Boolean(this.promotion);
    const promotes = ({ move }) => move.promotion && move.from === from && move.to === to;
    return !this.promotion && this.plies.some(promotes);
  }

  listed(seat) {
    const side = SIDES[seat];
    const others = OTHERS.filter((type) => this.allows({ type, seat }));
    if (side !== this.position.turn)
      return others.map((type) => (['offer', 'resign'].includes(type) ? `${type} ${side}` : type));
    const sans = this.open.map(({ move }) => move.san);
    return [
      ...sans,
      ...others,
      ...sans.filter((san) => this.claim(san)).map((san) => `claim ${san}`),
    ];
  }

  /** Each move in long notation, such as `Ng1f3`, which tells its piece and both squares. */
  spellings() {
    const letters = LETTERS[this.line.length % LETTERS.length];
    return this.plies.map(({ move }) => {
      const letter = letters[['king', ...PROMOTIONS].indexOf(move.role)] ?? '';
      return [letter + coordinatesOf(move), { type: 'move', san: move.san }];
    });
  }

  end(ending, result = DRAW) {
    Object.assign(this, { ending, result, offeredBy: null, promotion: null });
    this.tell({ type: 'ended', ending, result });
  }

  /** Nobody loses to material that could never mate. */
  lose(ending, side) {
    if (this.position.hasInsufficientMaterial(opposite(side))) this.end(ending);
    else this.end(ending, side === 'white' ? '0-1' : '1-0');
  }

  automaticDraw() {
    if (this.position.isInsufficientMaterial()) return 'insufficientMaterial';
    if (occurrences(this.position, this.line.slice(0, -1)) >= 5) return 'repetition';
    return this.position.halfmoves >= 150 ? 'fiftyMoves' : null;
  }

  judge() {
    const { plies = -1, result } = this.imported ?? {};
    const made = this.line.length - 1;
    const draw = this.automaticDraw();
    const isRecorded = made === plies && result !== '*' && !(draw && result === DRAW);
    if (this.position.isCheckmate()) this.lose('checkmate', this.position.turn);
    else if (this.position.isStalemate()) this.end('stalemate');
    else if (isRecorded) this.end('recorded', result);
    else if (draw && made >= plies) this.end(draw);
  }

  move(san) {
    const { move, position } = this.named(san);
    this.tell({ type: 'moved', move, number: this.position.fullmoves, fen: fenOf(position) });
    this.line.push({ move, position });
    this.promotion = null;
    if (this.offeredBy !== move.side) this.offeredBy = null;
  }

  apply({ type, seat, san, from, to }) {
    const side = SIDES[seat];
    if (type === 'beginPromotion') this.promotion = { from, to };
    if (type === 'cancelPromotion') this.promotion = null;
    if (type === 'offer' || type === 'decline') {
      this.offeredBy = type === 'offer' ? side : null;
      this.tell({ type: type === 'offer' ? 'offered' : 'declined', side });
    }
    if (type === 'accept') this.end('agreement');
    if (type === 'resign') this.lose('resignation', side);
    if (type === 'flag') this.lose('timeout', side);
    if (type === 'claim') {
      const ending = this.claim(san);
      if (san) this.move(san);
      this.end(ending);
    }
    if (type === 'takeback') {
      this.tell({ type: 'tookBack', move: this.line.pop().move });
      Object.assign(this, { imported: undefined, offeredBy: null, promotion: null });
    }
    if (type === 'move') {
      this.move(san);
      this.judge();
    }
  }

  state() {
    const turn = this.position.isCheck() ? 'inCheck' : 'safe';
    const board = this.promotion ? 'promoting' : { turn };
    return { playing: { board, drawOffer: this.offeredBy ? 'standing' : 'none' } };
  }

  standing() {
    return STANDINGS[this.result];
  }

  seenBy() {
    const { line, position, promotion, offeredBy, result, ending } = this;
    const captures = line.map(({ move }) => move).filter((move) => move?.captured);
    const [first, ...since] = line.slice(-1 - Math.min(position.halfmoves, 150));
    return {
      fen: fenOf(position),
      plies: line.length - 1,
      turn: position.turn,
      check: position.isCheck(),
      lastMove: line.at(-1).move,
      captured: captures.map(({ side, captured }) => ({ side: opposite(side), role: captured })),
      promotion,
      offeredBy,
      reversible: {
        fen: fenOf(first.position),
        moves: since.map(({ move }) => coordinatesOf(move)),
      },
      result,
      ending,
    };
  }
}

export const book = { RuleBook };
