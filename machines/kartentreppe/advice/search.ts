import { generatorFor } from 'spieltisch/core';
import type { Entry } from '../log.ts';
import type { Move } from '../notation.ts';
import type { Observation } from '../observation.ts';
import { opponentOf, type Side } from '../rules.ts';
import { Endgame } from './Endgame.ts';
import { careful, make, type Choice, type Habit } from './habits.ts';
import { guesserFor } from './opponent.ts';
import { NONE, Playout } from './Playout.ts';
import { dealerFor } from './sample.ts';

export interface Effort {
  readonly playouts: number;
  /** After each round the weaker half of the moves is dropped. One round weighs all alike. */
  readonly rounds: number;
}

/** A move, with sums over its playouts. */
export interface Option {
  readonly move: Move;
  playouts: number;
  /** A tie counts a half. */
  wins: number;
  merit: number;
  margin: number;
  /** How often the mover removed the staircase's last card. */
  lastCards: number;
}

/**
 * Counting a narrow win as less than a clear one needs fewer playouts to tell moves apart, the more
 * so the more luck is to come. In the first game of a match, every point is carried on.
 */
const MARGIN_SCALE = { perCardLeft: 1, firstOfMatch: 25 };
/** With this few cards in the staircase, each deal is solved once only the last of them is left. */
const ENDGAME = { cards: 2, turns: 4, playoutsPerSolution: 3 };
const EVEN = 0.5;
const FINALISTS = 2;
/** Times the square root of the playouts. More of them overturn such a lead once in a hundred. */
const CLEAR_LEAD = 0.5;

export function choiceOf(move: Move, { hand }: Pick<Observation, 'hand'>): Choice {
  return {
    place: 'card' in move ? hand.indexOf(move.card) : NONE,
    column: 'column' in move ? move.column - 1 : NONE,
  };
}

function isDecided([first, second]: readonly Option[], key: 'wins' | 'merit'): boolean {
  return !first || !second || first[key] - second[key] > CLEAR_LEAD * Math.sqrt(first.playouts);
}

/** Plays every move out on the same deals, so that luck favours none of them. The best comes first. */
export function search(
  seen: Observation,
  log: readonly Entry[],
  side: Side,
  moves: readonly Move[],
  seed: string,
  { playouts, rounds }: Effort,
): Option[] {
  const random = generatorFor(seed);
  const nextDeal = dealerFor(seen, side, random);
  const table = new Playout(random);
  const choice: Choice = { place: NONE, column: NONE };
  const { game, carried = [0, 0] } = seen.match ?? {};
  const headStart = carried[side] - carried[opponentOf(side)];
  const cardsLeft = seen.columns.reduce((sum, { height }) => sum + height, 0);
  const isEndgame = cardsLeft <= ENDGAME.cards && game !== 1;
  const tries = isEndgame ? playouts / ENDGAME.playoutsPerSolution : playouts;
  const endgame = new Endgame(side, headStart, random);
  const scale =
    game === 1
      ? MARGIN_SCALE.firstOfMatch
      : MARGIN_SCALE.perCardLeft * Math.max(1, cardsLeft - ENDGAME.cards);
  const nextGuess = guesserFor(opponentOf(side), seen, log, random);

  function playUntil(staircaseSize: number, opponent: Habit): void {
    while (!table.isOver && table.staircaseSize > staircaseSize) {
      (table.mover === side ? careful : opponent)(table, choice);
      make(table, choice);
    }
  }

  function tryOut(option: Option & Choice, deal: Playout, opponent: Habit): void {
    table.copy(deal);
    make(table, option);
    playUntil(1, opponent);
    // A careful opponent is credited with the best play, and a greedy one stays greedy.
    const habit = opponent === careful ? undefined : opponent;
    const solved = isEndgame ? endgame.solve(table, ENDGAME.turns, habit) : undefined;
    playUntil(0, opponent);
    const margin = table.lead(side) + headStart;
    option.playouts++;
    option.wins += EVEN + EVEN * (solved ?? Math.sign(margin));
    option.merit += 1 / (1 + Math.exp(-margin / scale));
    option.margin += margin;
    if (table.staircaseSize === 0 && table.mover === side) option.lastCards++;
  }

  let ranked = moves.map((move) => {
    const { place, column } = choiceOf(move, seen);
    return { move, place, column, playouts: 0, wins: 0, merit: 0, margin: 0, lastCards: 0 };
  });
  let count = ranked.length;
  for (let round = 0; round < rounds; round++) {
    const contenders = ranked.slice(0, count);
    for (let deals = Math.ceil(tries / rounds / contenders.length); deals > 0; deals--) {
      const { habit: opponent, hand } = nextGuess();
      const deal = nextDeal(hand);
      for (const option of contenders) tryOut(option, deal, opponent);
    }
    // A hint shows the chances, so its choice has to agree with them.
    const key = rounds === 1 || isEndgame ? 'wins' : 'merit';
    ranked = [
      ...contenders.toSorted((a, b) => b[key] - a[key] || b.merit - a.merit),
      ...ranked.slice(count),
    ];
    if (isDecided(ranked, key)) break;
    count = Math.max(FINALISTS, Math.ceil(count / 2));
  }
  return ranked;
}
