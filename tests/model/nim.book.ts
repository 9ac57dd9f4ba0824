class RuleBook {
  seen = { sticks: 15, mover: 0, winner: null };

  legal(seat) {
    const { sticks, mover, winner } = this.seen;
    if (winner !== null || seat > 1) return [];
    const counts = [1, 2, 3].filter((count) => seat === mover && count <= sticks);
    return ['resign', ...counts.map((count) => `take ${count}`)];
  }

  apply({ type, count, seat }) {
    if (type === 'resign') this.seen.winner = 1 - seat;
    else if ((this.seen.sticks -= count) === 0) this.seen.winner = seat;
    else this.seen.mover = 1 - seat;
  }

  expected() {
    return { toMove: this.seen.winner === null ? this.seen.mover : null, seen: this.seen };
  }
}

const MOVES = ['take 0', 'take 1', 'take 2', 'take 3', 'take 4', 'resign'];

export const book = { RuleBook, hiddenFrom: () => [], allMoves: () => MOVES };
