import { CHANCE_MARKS, judgingSeed, questionFor, isAdvised } from '../../machines/core/advisor.ts';
import type { Mark } from '../../machines/core/format.ts';
import type { Game } from '../../machines/core/game.ts';
import { isTakenBack, turnsOf, type Match } from '../../machines/core/match.ts';
import { awaitedOf, toMove } from '../../machines/core/moment.ts';
import { legalMoves } from '../../machines/core/moves.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { moveFor } from '../../machines/core/policy.ts';
import type { Advice, Question } from '../../machines/core/question.ts';
import { readMove } from '../../machines/core/readMove.ts';
import { required } from '../../machines/core/result.ts';
import type { Seat } from '../../machines/core/types.ts';

// The review of a game, for the browser and the command line alike.

/** A position that the replay can show: after the deal or after a move. */
export interface Stop {
  readonly match: Match;
  /** The move that led here. */
  readonly made: Match['latest'];
  /** That move's place in the save, from 1. A takeback leaves gaps. */
  readonly number: number;
}

/** The advisor's view of the move made at a stop. */
export interface Judgement {
  readonly index: number;
  readonly seat: Seat;
  readonly played: string;
  readonly advice: Advice;
  /** What the move gave away, in the advisor's values. Null for one that it does not weigh. */
  readonly cost: number | null;
  readonly mark?: Mark;
}

/** The least cost of each mark. A loss of winning chances is far above a search's sampling noise. */
export function markedFrom({ measure }: Game): Readonly<Record<Mark, number>> {
  return measure?.marks ?? CHANCE_MARKS;
}

/** The mildest first. */
export const MARKS: readonly Mark[] = ['inaccuracy', 'mistake', 'blunder'];
/** The curve by which lichess turns a move's cost into its accuracy. */
const ACCURACY = { scale: 1.031_668, decay: 4.354, floor: 0.031_669 };

/** Adds the match's latest move to the line. A takeback removes the turn that it undoes instead. */
export function extend(line: Stop[], match: Match): void {
  if (!isTakenBack(match)) {
    line.push({ match, made: match.latest, number: match.version });
    return;
  }
  line.length = line.findIndex((stop) => turnsOf(stop.match) > turnsOf(match));
  line.push({ ...required(line.pop(), 'an earlier stop'), match });
}

/** The same question as a hint's, so that the same game gets the same verdicts. */
export function questionAt(match: Match, seat: Seat, played: string): Question {
  return { ...questionFor(match, seat, 'review', judgingSeed(match.version)), played };
}

/** A move as its own seat types it. A save adds the seat to one that is not the mover's. */
export function ownText(match: Match, seat: Seat, move: string): string {
  const read = seat === toMove(match) ? undefined : readMove(match, { seats: [seat] }, move);
  return read?.ok ? formatMove(match, read.value, seat) : move;
}

/** Several seats may decide at once. An answer to an offer or a move out of turn is no decision. */
function deciderOf(match: Match, seat: Seat): Seat {
  const mover = toMove(match) ?? seat;
  if (seat === mover || !awaitedOf(match).includes(seat)) return mover;
  const refusal = moveFor(match.game, 'noAnswer');
  const isAsked = legalMoves(match, { seats: [seat] }).some(({ type }) => type === refusal?.type);
  return isAsked ? mover : seat;
}

export function judge(
  game: Game,
  index: number,
  seat: Seat,
  played: string,
  advice: Advice,
): Judgement {
  const [most, got] = [advice.values[advice.move], advice.values[played]];
  const cost = most === undefined || got === undefined ? null : Math.max(0, most - got);
  const mark = MARKS.findLast((each) => cost !== null && cost >= markedFrom(game)[each]);
  return { index, seat, played, advice, cost, mark };
}

/** Judges the move that was made at a stop. */
export async function judgeStop(
  game: Game,
  stops: readonly Stop[],
  index: number,
  ask: (question: Question) => Promise<Advice>,
): Promise<Judgement> {
  const { match } = required(stops[index], 'a stop');
  const { seat, move: saved } = required(stops[index + 1]?.made, 'a move');
  const decider = deciderOf(match, seat);
  const move = ownText(match, decider, saved);
  const advice = isAdvised(game)
    ? await ask(questionAt(match, decider, move))
    : { move, values: {} };
  // After a forfeit it is the computer that plays the seat.
  const isOwn = seat === decider && !match.forfeit?.seats.includes(seat);
  return judge(game, index, decider, isOwn ? move : '', advice);
}

/** The curve is made for shares. Points are scaled so that a blunder weighs the same. */
function asShare(game: Game, cost: number): number {
  return game.measure?.stakeOf ? cost : (cost * CHANCE_MARKS.blunder) / markedFrom(game).blunder;
}

/** The mean over a seat's weighed decisions, from 0 to 1. */
export function accuracyOf(
  game: Game,
  judgements: readonly Judgement[],
  seat: Seat,
): number | undefined {
  const costs = judgements.flatMap(({ seat: mover, cost }) =>
    mover === seat && cost !== null ? asShare(game, cost) : [],
  );
  const { scale, decay, floor } = ACCURACY;
  const sum = costs.reduce(
    (total, cost) => total + Math.max(0, scale * Math.exp(-decay * cost) - floor),
    0,
  );
  return costs.length > 0 ? sum / costs.length : undefined;
}

/**
 * Every seat's chances before each judged move. The advisor knows only the mover's, so the others
 * divide the rest as they stood before.
 */
export function chancesOf(judgements: readonly Judgement[], seats: number): number[][] {
  let chances = Array.from({ length: seats }, () => 1 / seats);
  return judgements.map(({ seat: mover, advice }) => {
    const own = advice.values[advice.move] ?? 1 / seats;
    const others = chances.reduce((sum, chance, seat) => (seat === mover ? sum : sum + chance), 0);
    const partOf = (chance: number): number => (others > 0 ? chance / others : 1 / (seats - 1));
    chances = chances.map((chance, seat) => (seat === mover ? own : (1 - own) * partOf(chance)));
    return chances;
  });
}
