import {
  judgingSeed,
  questionFor,
  type Advice,
  type Question,
} from '../../../machines/core/advisor.ts';
import type { Mark } from '../../../machines/core/files.ts';
import { toMove, type Seat } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { isComputer } from '../../../machines/core/moves.ts';
import { present } from '../../../machines/core/result.ts';
import type { Kit } from '../../games/kit.ts';

/** A place where the replay can stand: after the deal or after a move. */
export interface Stop {
  readonly match: Match;
  /** The move that led here. */
  readonly made: Match['latest'];
}

/** The advisor's view of the move made at a stop. */
export interface Judgement {
  readonly index: number;
  readonly seat: Seat;
  readonly played: string;
  readonly advice: Advice;
  /** What the move gave away, in the advisor's values. Null for one that it does not weigh, such as a bet. */
  readonly cost: number | null;
  readonly mark: Mark | undefined;
}

/**
 * The least cost of each mark. In a duel they are lichess's, and far above a search's sampling
 * noise. Against the house the values are exact, and shares of the bet.
 */
const MARKED_FROM: Readonly<Record<Kit['contest'], readonly (readonly [Mark, number])[]>> = {
  duel: [
    ['blunder', 0.15],
    ['mistake', 0.1],
    ['inaccuracy', 0.05],
  ],
  house: [
    ['blunder', 0.2],
    ['mistake', 0.08],
    ['inaccuracy', 0.02],
  ],
};
/** The curve by which lichess turns a move's cost into its accuracy. */
const ACCURACY = { scale: 1.031_668, decay: 4.354, floor: 0.031_669 };
const EVEN = 0.5;

/** Adds the match's latest move to the line. A takeback removes the turn that it undoes instead. */
export function extend(line: Stop[], match: Match): void {
  const { game, snapshot, cause, latest } = match;
  const { takeback } = game;
  if (!takeback || cause.event.type !== takeback.move.type) {
    line.push({ match, made: latest });
    return;
  }
  line.length = line.findIndex(
    (stop) => takeback.turns(stop.match.snapshot) > takeback.turns(snapshot),
  );
  line.push({ match, made: present(line.pop(), 'an earlier stop').made });
}

/** The same question as a hint's, so that the same game gets the same verdicts. */
export function questionAt(match: Match, played: string): Question {
  return {
    ...questionFor(match, toMove(match) ?? 0, 'review', judgingSeed(match.version)),
    played,
  };
}

export function judge(
  { contest }: Kit,
  index: number,
  seat: Seat,
  played: string,
  advice: Advice,
): Judgement {
  const [most, got] = [advice.values[advice.move], advice.values[played]];
  const cost = most === undefined || got === undefined ? null : Math.max(0, most - got);
  const mark = MARKED_FROM[contest].find(([, least]) => cost !== null && cost >= least)?.[0];
  return { index, seat, played, advice, cost, mark };
}

/** The mean over a seat's weighed decisions, from 0 to 1. */
export function accuracyOf(judgements: readonly Judgement[], seat: Seat): number | undefined {
  const costs = judgements.flatMap((each) => (each.seat === seat ? (each.cost ?? []) : []));
  const { scale, decay, floor } = ACCURACY;
  const sum = costs.reduce(
    (total, cost) => total + Math.max(0, scale * Math.exp(-decay * cost) - floor),
    0,
  );
  return costs.length > 0 ? sum / costs.length : undefined;
}

/** In the order of the game, people's before the computer's. */
export function mistakesIn(judgements: readonly Judgement[], match: Match): Judgement[] {
  const rank = ({ seat }: Judgement): number => Number(isComputer(match, seat));
  return judgements.filter(({ mark }) => mark).toSorted((a, b) => rank(a) - rank(b));
}

/** A seat's chances before each judged move. */
export function chancesOf(judgements: readonly Judgement[], seat: Seat): number[] {
  return judgements.map(({ seat: mover, advice }) => {
    const chance = advice.values[advice.move] ?? EVEN;
    return mover === seat ? chance : 1 - chance;
  });
}
