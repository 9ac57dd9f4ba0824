import type { RandomGenerator } from 'spieltisch/core';
import { make, type Choice, type Habit } from './habits.ts';
import { COLUMN_COUNT, ifFits, NO_CARD, NONE, Playout } from './Playout.ts';

/** A win, a tie or a loss. */
export type Outcome = 1 | 0 | -1;

/** Those that end a game come first, since they settle it soonest. */
function choicesIn(table: Playout): Choice[] {
  const choices: Choice[] = [];
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const open = table.open(column);
    if (open === NO_CARD) continue;
    for (let place = 0; place < table.handSize; place++)
      if (ifFits(table.held(place), open)) choices.push({ place, column });
    if (table.canDestroy) choices.push({ place: NONE, column });
  }
  for (let place = 0; place < table.handSize; place++) choices.push({ place, column: NONE });
  return choices;
}

/** Solves a deal's last turns by trying every move, with all cards known. */
export class Endgame {
  readonly #side: number;
  readonly #headStart: number;
  readonly #random: RandomGenerator;
  /** One for each move of the line that is being tried. */
  readonly #tables: Playout[] = [];
  #opponent: Habit | undefined;

  /** `headStart` is the side's lead from a match's first game. */
  constructor(side: number, headStart: number, random: RandomGenerator) {
    this.#side = side;
    this.#headStart = headStart;
    this.#random = random;
  }

  /**
   * What best play gives the side, if that is settled within so many turns and before a reshuffle.
   * The opponent plays their best too, unless they are given a habit.
   */
  solve(table: Playout, turns: number, opponent?: Habit): Outcome | undefined {
    this.#opponent = opponent;
    const [side, other] = [this.#side, 1 - this.#side];
    if (this.#forces(table, side, 1, turns, 0)) return 1;
    if (!this.#forces(table, other, 0, turns, 0)) return undefined;
    if (this.#forces(table, other, 1, turns, 0)) return -1;
    return this.#forces(table, side, 0, turns, 0) ? 0 : undefined;
  }

  /** Whether `player` can make sure of ending the game at least `lead` points ahead. */
  #forces(table: Playout, player: number, lead: number, turns: number, depth: number): boolean {
    const headStart = player === this.#side ? this.#headStart : -this.#headStart;
    if (table.isOver) return table.lead(player) + headStart >= lead;
    if (turns === 0) return false;

    const next = (this.#tables[depth] ??= new Playout(this.#random));
    const isPlayersTurn = table.mover === player;
    for (const choice of this.#choices(table)) {
      next.copy(table);
      make(next, choice);
      const isReshuffled = next.discardSize < table.discardSize;
      const turnsLeft = next.mover === table.mover ? turns : turns - 1;
      const succeeds = !isReshuffled && this.#forces(next, player, lead, turnsLeft, depth + 1);
      if (succeeds === isPlayersTurn) return succeeds;
    }
    return !isPlayersTurn;
  }

  #choices(table: Playout): Choice[] {
    if (table.mover === this.#side || !this.#opponent) return choicesIn(table);
    const choice = { place: NONE, column: NONE };
    this.#opponent(table, choice);
    return [choice];
  }
}
