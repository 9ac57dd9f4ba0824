import { DECK } from '../../machines/core/cards.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';

const COLUMNS = [1, 2, 3, 4, 5];
const POINTS = { A: 1, T: 10, J: 10, Q: 15, K: 20 };
const points = ([rank]) => POINTS[rank] ?? Number(rank);

class RuleBook {
  log = [];
  discardPile = [];
  reshuffles = [];
  collected = [[], []];
  destroys = [0, 0];
  scores = [0, 0];
  isCovered = false;
  hasDestroyed = false;
  hasProgress = false;
  ending = null;

  constructor({ first = 0, deck, match }, seed) {
    const [shuffled, random] = shuffle(DECK, seedRandom(seed));
    const drawPile = [...(deck ?? shuffled)];
    Object.assign(this, { random, drawPile, match, mover: first });
    this.hands = [drawPile.splice(0, 5), drawPile.splice(0, 5)];
    this.staircase = [5, 4, 3, 2, 1].map((height) => drawPile.splice(0, height));
    this.tell({ type: 'dealt', first });
  }

  tell(entry) {
    this.log.push({ entry });
  }

  awaited() {
    return [this.mover];
  }

  tries() {
    const cards = this.hands.flatMap((hand) => hand.slice(0, 1));
    const columns = [0, ...COLUMNS, 6];
    return [
      ...['resign', 'cover', 'reveal'].map((type) => ({ type })),
      ...columns.map((column) => ({ type: 'destroy', column })),
      ...cards.map((card) => ({ type: 'discard', card })),
      ...cards.flatMap((card) => columns.map((column) => ({ type: 'combine', card, column }))),
    ];
  }

  allows({ type, seat, card, column }) {
    if (type === 'resign') return seat < 2;
    if (type === 'cover') return !this.isCovered;
    if (seat !== this.mover) return false;
    if (type === 'reveal' || this.isCovered) return type === 'reveal' && this.isCovered;
    const open = this.staircase[column - 1]?.at(-1);
    if (type === 'destroy') return Boolean(open) && !this.hasDestroyed && this.scores[seat] >= 5;
    if (!this.hands[seat].includes(card)) return false;
    return type === 'discard' || card[0] === open?.[0] || card[1] === open?.[1];
  }

  listed(seat) {
    if (seat !== this.mover) return [];
    const moves = [
      ...COLUMNS.map((column) => ({ seat, type: 'destroy', column })),
      ...this.hands[seat].flatMap((card) => [
        { seat, type: 'discard', card },
        ...COLUMNS.map((column) => ({ seat, type: 'combine', card, column })),
      ]),
    ];
    return moves
      .filter((move) => this.allows(move))
      .map((move) => Object.values(move).slice(1).join(' '));
  }

  apply({ type, seat, card, column }) {
    if (type === 'cover' || type === 'reveal') {
      this.isCovered = type === 'cover';
      return;
    }
    if (type === 'resign') {
      this.resigned = seat;
      this.end('resignation');
      return;
    }
    this.hands[seat] = this.hands[seat].filter((held) => held !== card);
    this.hasDestroyed = type === 'destroy';
    if (type === 'discard') {
      this.discardPile.push(card);
      this.tell({ type: 'discarded', seat, card });
    } else if (type === 'combine') {
      const removal = this.remove(column);
      this.collected[seat].push(card, removal.card);
      this.scores[seat] += points(card) + points(removal.card);
      this.tell({ type: 'combined', seat, played: card, removal });
    } else {
      const removal = this.remove(column);
      this.discardPile.push(removal.card);
      this.scores[seat] -= 5;
      this.destroys[seat]++;
      this.tell({ type: 'destroyed', seat, removal });
    }
    if (this.staircase.flat().length === 0) this.end('staircaseCleared');
    else if (type !== 'destroy') this.endTurn();
  }

  remove(column) {
    const cards = this.staircase[column - 1];
    const height = cards.length;
    const card = cards.pop();
    this.hasProgress = true;
    return { card, column, height, uncovered: cards.at(-1) ?? null };
  }

  endTurn() {
    const seat = this.mover;
    this.hands[seat].push(this.drawPile.shift());
    const isEmptied = this.drawPile.length === 0;
    if (isEmptied && (this.discardPile.length === 0 || !this.hasProgress)) {
      this.tell({ type: 'drew', seat, next: null });
      this.end(this.discardPile.length === 0 ? 'noCardsLeft' : 'noProgress');
      return;
    }
    this.mover = 1 - seat;
    this.tell({ type: 'drew', seat, next: this.mover });
    if (!isEmptied) return;
    [this.drawPile, this.random] = shuffle(this.discardPile, this.random);
    this.reshuffles.push(this.discardPile);
    Object.assign(this, { discardPile: [], hasProgress: false });
    this.tell({ type: 'reshuffled', count: this.drawPile.length });
  }

  end(ending) {
    this.ending = ending;
    const goesOn = this.match?.game === 1 && ending !== 'resignation';
    const match = this.match && (goesOn ? 'goesOn' : 'decided');
    this.tell({ type: 'ended', ending, ...this.standing(), match });
  }

  winnerBy([first, second]) {
    if (this.ending === 'resignation') return 1 - this.resigned;
    return this.ending && first !== second ? Number(second > first) : null;
  }

  standing() {
    const scores = this.scores.map((score, seat) => score + (this.match?.carried?.[seat] ?? 0));
    return { scores, winner: this.winnerBy(scores) };
  }

  seenBy(viewer) {
    const { hands, staircase, drawPile, scores, hasProgress, ending } = this;
    return {
      hand: hands[viewer] ?? [],
      handSizes: hands.map(({ length }) => length),
      columns: staircase.map((cards) => ({ height: cards.length, open: cards.at(-1) ?? null })),
      scores,
      collected: this.collected,
      destroys: this.destroys,
      drawPile: drawPile.length,
      discardPile: this.discardPile,
      reshuffles: this.reshuffles,
      hasDestroyed: this.hasDestroyed && !this.isCovered && !ending,
      hasProgress,
      isAboutToStall: !hasProgress && [1, 2, 3, 4, 5].includes(drawPile.length),
      ending,
      winner: this.winnerBy(scores),
      match: this.match,
      hidden: viewer === 'omniscient' ? { hands, staircase, drawPile } : undefined,
    };
  }
}

export const book = { RuleBook };
