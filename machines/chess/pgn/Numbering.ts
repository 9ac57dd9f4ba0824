const PLIES_A_MOVE = 2;

interface Mark {
  readonly number: number;
  /** How many moves of the main line stood before it. */
  readonly plies: number;
}

/** What the move numbers of one game say about its moves. */
export class Numbering {
  #first: Mark | undefined;
  #latest: Mark | undefined;
  #gapBefore: number | undefined;

  get latest(): number | undefined {
    return this.#latest?.number;
  }

  /** The number from which on all are ahead of the moves, as when a line was lost in pasting. */
  get gapBefore(): number | undefined {
    return this.#gapBefore;
  }

  noteNumber(number: number, plies: number): void {
    this.#latest = { number, plies };
    if (!this.#first || plies === 0) this.#first = this.#latest;
  }

  /** A mistyped number is no gap, since the next one is right again. */
  noteMove(plies: number): void {
    if (!this.#first || this.#latest?.plies !== plies) return;
    const counted = this.#latest.number - this.#first.number;
    const read = plies - this.#first.plies;
    const numbersEachPly = counted === read;
    const isAhead = counted > Math.ceil(read / PLIES_A_MOVE) && !numbersEachPly;
    this.#gapBefore = isAhead ? (this.#gapBefore ?? this.#latest.number) : undefined;
  }

  /** Whether the last of so many moves is the first to go without its number. */
  lastLacksNumber(plies: number): boolean {
    return this.#latest !== undefined && plies - this.#latest.plies === PLIES_A_MOVE + 1;
  }
}
