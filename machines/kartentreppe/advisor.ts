import type { Advice, Advisor, Purpose, Question } from '../core/advisor.ts';
import { seedRandom } from '../core/random.ts';
import { present } from '../core/result.ts';
import { carefulMove, casualMove, greedyMove } from './advice/habits.ts';
import { advance, playOut } from './advice/playout.ts';
import { samplePosition, unseenCards } from './advice/sample.ts';
import type { Kartentreppe } from './game.ts';
import { formatMove, type Move } from './notation.ts';
import { SEATS, opponentOf, type Position, type Side } from './rules.ts';

interface Effort {
  readonly playouts: number;
  /** After each round the weaker half of the moves is dropped. One round weighs all alike. */
  readonly rounds: number;
}

const EFFORT: Readonly<Record<Exclude<Purpose, 'easy' | 'medium'>, Effort>> = {
  hard: { playouts: 6000, rounds: 4 },
  hint: { playouts: 8000, rounds: 1 },
  review: { playouts: 8000, rounds: 1 },
};

/** Counting a narrow win as less than a clear one needs fewer playouts to tell moves apart. */
const MARGIN_SCALE = 6;
const EVEN = 0.5;
const FINALISTS = 2;

interface Option {
  readonly move: Move;
  playouts: number;
  wins: number;
  merit: number;
}

function tryOut(option: Option, sample: Position, side: Side): void {
  const { scores } = playOut(advance(sample, option.move), carefulMove);
  const margin = scores[side] - scores[opponentOf(side)];
  option.playouts++;
  option.wins += EVEN + EVEN * Math.sign(margin);
  option.merit += 1 / (1 + Math.exp(-margin / MARGIN_SCALE));
}

/** Plays every move out on the same sampled deals, so that luck favours none of them. */
function search({ seen, legal, seed }: Question<Kartentreppe>, side: Side, effort: Effort): Advice {
  const unseen = unseenCards(seen);
  const options = legal.map((move): Option => ({ move, playouts: 0, wins: 0, merit: 0 }));
  let contenders = options;
  let random = seedRandom(seed);
  for (let round = 0; round < effort.rounds; round++) {
    const deals = Math.ceil(effort.playouts / effort.rounds / contenders.length);
    for (let deal = 0; deal < deals; deal++) {
      const sample = samplePosition(seen, unseen, side, random);
      for (const option of contenders) tryOut(option, sample, side);
      random = sample.random;
    }
    // A hint shows the chances, so its choice has to agree with them.
    const key = effort.rounds === 1 ? 'wins' : 'merit';
    const ranked = contenders.toSorted((a, b) => b[key] - a[key] || b.merit - a.merit);
    contenders = ranked.slice(0, Math.max(FINALISTS, Math.ceil(ranked.length / 2)));
  }
  const chances = options.map(({ move, wins, playouts }) => [formatMove(move), wins / playouts]);
  const { move } = present(contenders[0], 'a legal move');
  return { move: formatMove(move), values: Object.fromEntries(chances) };
}

/** Values are chances to win, with a tie as a half. */
export const advisor: Advisor<Kartentreppe> = {
  advise(question) {
    const { purpose, seen, seed } = question;
    const side = present(SEATS[question.seat], 'a side');
    if (purpose !== 'easy' && purpose !== 'medium') return search(question, side, EFFORT[purpose]);
    const position = samplePosition(seen, unseenCards(seen), side, seedRandom(seed));
    const move = purpose === 'easy' ? casualMove(position) : greedyMove(position);
    return { move: formatMove(move), values: {} };
  },
};
