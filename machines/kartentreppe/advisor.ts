import { generatorFor, required, type Advisor, type Question } from 'spieltisch/core';
import { casual, greedy, type Habit } from './advice/habits.ts';
import { NONE } from './advice/Playout.ts';
import { reasonsFor } from './advice/reasons.ts';
import { dealerFor } from './advice/sample.ts';
import { choiceOf, search, type Effort } from './advice/search.ts';
import { formatMove } from './notation.ts';
import { SEATS, type Side } from './rules.ts';
import type { Kartentreppe } from './types.ts';

const TO_PLAY: Effort = { playouts: 10_000, rounds: 5 };
/** A hint and a review weigh every move alike, and so agree. */
const TO_JUDGE: Effort = { playouts: 60_000, rounds: 1 };
/** Half of what a server's core manages. `machines` may use no clock, so time is counted in these. */
const PLAYOUTS_PER_MS = 100;

function effortFor({ purpose, limitMs = Infinity }: Question<Kartentreppe>): Effort {
  if (purpose !== 'hard') return TO_JUDGE;
  const affordable = Math.max(1, limitMs * PLAYOUTS_PER_MS);
  return { ...TO_PLAY, playouts: Math.min(TO_PLAY.playouts, affordable) };
}

function moveBy(habit: Habit, { seen, legal, seed }: Question<Kartentreppe>, side: Side): string {
  const choice = { place: NONE, column: NONE };
  habit(dealerFor(seen, side, generatorFor(seed))(), choice);
  const chosen = legal.find((move) => {
    const { place, column } = choiceOf(move, seen);
    return place === choice.place && column === choice.column;
  });
  return formatMove(required(chosen, 'a legal move'));
}

/** Values are chances to win, with a tie as a half. */
const advisor: Advisor<Kartentreppe> = {
  advise(question) {
    const { purpose, seen, log, legal, seed } = question;
    const side = required(SEATS[question.seat], 'a side');
    if (purpose === 'easy' || purpose === 'medium')
      return { move: moveBy(purpose === 'easy' ? casual : greedy, question, side), values: {} };

    const options = search(seen, log, side, legal, seed, effortFor(question));
    const chosen = required(options[0], 'a legal move');
    const chances = options.map(({ move, wins, playouts }) => [formatMove(move), wins / playouts]);
    return {
      move: formatMove(chosen.move),
      values: Object.fromEntries(chances),
      reasons: purpose === 'hard' ? undefined : reasonsFor(seen, side, chosen, options.slice(1)),
    };
  },
};

export default advisor;
