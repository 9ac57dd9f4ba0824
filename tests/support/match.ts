import { microstepsTo, gesture, logOf, movesOf, play, toSave } from '../../machines/core/match.ts';
import { toMove } from '../../machines/core/moment.ts';
import { legalMoves, wholeTable } from '../../machines/core/moves.ts';
import { readMove } from '../../machines/core/readMove.ts';

/** A match that changes in place, played by somebody who speaks for every seat unless told which. */
export class TestMatch {
  constructor(state) {
    this.state = state;
  }

  get game() {
    return this.state.game;
  }

  get snapshot() {
    return this.state.snapshot;
  }

  get setup() {
    return this.state.setup;
  }

  get seed() {
    return this.state.seed;
  }

  get toMove() {
    return toMove(this.state);
  }

  get moves() {
    return movesOf(this.state);
  }

  get log() {
    return logOf(this.state);
  }

  /** The microsteps of the latest event, each with the transitions that it took. */
  get latestSteps() {
    return microstepsTo(this.state).map((step) => ({
      ...step,
      entries: step.logged.map(({ entry }) => entry),
    }));
  }

  #permissions(seat) {
    const everybody = wholeTable(this.state);
    return seat === undefined ? everybody : { ...everybody, seats: [seat] };
  }

  legal(seat) {
    return legalMoves(this.state, this.#permissions(seat));
  }

  check(text, seat) {
    return readMove(this.state, this.#permissions(seat), text);
  }

  play(text, seat) {
    const played = play(this.state, this.#permissions(seat), text);
    if (played.ok) this.state = played.value;
    return played;
  }

  gesture(made) {
    this.state = gesture(this.state, made) ?? this.state;
  }

  toSave() {
    return toSave(this.state);
  }
}
