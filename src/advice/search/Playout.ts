import type { EventObject } from 'xstate';
import { blame } from '../../../machines/core/faults.ts';
import { mayRead } from '../../../machines/core/log.ts';
import type { Match } from '../../../machines/core/match.ts';
import { candidatesOf, toMove } from '../../../machines/core/moment.ts';
import { isAllowed, seated } from '../../../machines/core/moves.ts';
import { generatorFor, type RandomGenerator } from '../../../machines/core/random.ts';
import { macrostep, type Step } from '../../../machines/core/run.ts';
import { runningScores, standingOf } from '../../../machines/core/standing.ts';
import type { Seat, Seated, Standing } from '../../../machines/core/types.ts';
import { isPlayable } from './moves.ts';

export type Move = Seated<EventObject>;

/** Work is counted in moves made. These take about so much of a move's time. */
const WORK = { candidate: 0.01, guard: 0.1, observation: 0.5 };

/** In moves. A playout stops at the first scoring after `enough`, and at `most` in any case, and counts as it stands. */
const LENGTH = { enough: 30, most: 1000 };

/** One imagined game from a sample on. It changes in place, and keeps no past but its log. */
export class Playout {
  work = 0;
  /** The standing after each move that changed the scores. */
  readonly scorings: Standing[] = [];
  #scores: string | undefined;
  #length = 0;
  readonly #match: Omit<Match, 'snapshot'> & { snapshot: Match['snapshot'] };
  readonly #logged: Step['logged'][number][] = [];

  constructor(sample: Match) {
    this.#match = { ...sample };
    this.#scores = runningScores(sample)?.join();
  }

  get mover(): Seat | null {
    return toMove(this.#match);
  }

  get standing(): Standing {
    return standingOf(this.#match);
  }

  /** The same for two playouts of one search if the seat cannot tell them apart. */
  informationSet(seat: Seat): string {
    const { game, snapshot } = this.#match;
    const seen = blame(game, 'observe', () => game.observe(snapshot, seat));
    const entries = this.#logged.filter((each) => mayRead([seat], each));
    this.work += WORK.observation;
    return JSON.stringify([this.#length, seat, snapshot.value, seen, entries]);
  }

  allows(move: Move): boolean {
    this.work += WORK.guard;
    return isAllowed(this.#match, move);
  }

  /** In a random order. The guards are asked only as far as the list is read. */
  *moves(seat: Seat, random: RandomGenerator): Generator<Move, undefined> {
    const left = [...candidatesOf(this.#match, seat)];
    this.work += WORK.candidate * left.length;
    while (left.length > 0) {
      const [candidate] = left.splice((random.next() >>> 0) % left.length, 1);
      if (!candidate || !isPlayable(this.#match.game, candidate)) continue;
      const move = seated(candidate, seat);
      if (this.allows(move)) yield move;
    }
  }

  make(move: Move): void {
    const { game, snapshot } = this.#match;
    const part = `its machine, at the event “${move.type}” in a sample,`;
    const step = blame(game, part, () => macrostep(snapshot, move));
    this.#match.snapshot = step.snapshot;
    this.#logged.push(...step.logged);
    this.#length++;
    this.work++;
    const scores = runningScores(this.#match)?.join();
    if (scores !== this.#scores) this.scorings.push(this.standing);
    this.#scores = scores;
  }

  /** Plays on at random. Each scoring starts a new stream, so that playouts of one seed that have parted still share some luck. */
  playOn(seed: string): void {
    let hasScored: boolean;
    do hasScored = this.#playToScoring(generatorFor(`${seed} after ${this.scorings.length}`));
    while (hasScored && this.#length < LENGTH.enough);
  }

  /** Whether it came to one. */
  #playToScoring(random: RandomGenerator): boolean {
    const { length: before } = this.scorings;
    for (let seat = this.mover; seat !== null && this.#length < LENGTH.most; seat = this.mover) {
      const { value: move } = this.moves(seat, random).next();
      if (!move) break;
      this.make(move);
      if (this.scorings.length > before) return true;
    }
    return false;
  }
}
