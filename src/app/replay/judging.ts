import type { AnyMachineSnapshot } from 'xstate';
import { questionFor, type Advice, type Question } from '../../../machines/core/advisor.ts';
import { toMove, type Seat } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import type { Kit } from '../../games/kit.ts';

/** The game as it stood after the deal or after a move. */
export interface Moment {
  readonly snapshot: AnyMachineSnapshot;
  readonly logLength: number;
}

/** The advisor's view of the move made at a moment. */
export interface Judgement {
  readonly index: number;
  readonly seat: Seat;
  readonly played: string;
  readonly advice: Advice;
}

/** Below this, a difference is within the advisors' own noise. */
const NOTABLE_COST = 0.03;
const COSTLIEST_SHOWN = 5;
const EVEN = 0.5;

export function momentOf(match: Match): Moment {
  match.reveal();
  return { snapshot: match.snapshot, logLength: match.log.length };
}

export async function judge(
  match: Match,
  { snapshot }: Moment,
  index: number,
  ask: (question: Question) => Promise<Advice>,
): Promise<Judgement> {
  const seat = toMove(match.game, snapshot) ?? 0;
  const played = match.moves[index] ?? '';
  const question = questionFor(match, seat, 'review', snapshot);
  return { index, seat, played, advice: await ask({ ...question, played }) };
}

/** Zero for a move that the advisor does not weigh, such as a bet or a draw offer. */
export function costOf({ advice: { move, values }, played }: Judgement): number {
  const [most, got] = [values[move], values[played]];
  return most === undefined || got === undefined ? 0 : most - got;
}

export function costliest(judgements: readonly Judgement[]): Judgement[] {
  return judgements
    .filter((judgement) => costOf(judgement) >= NOTABLE_COST)
    .toSorted((a, b) => costOf(b) - costOf(a))
    .slice(0, COSTLIEST_SHOWN);
}

/** A seat's chances before each judged move and, once all are judged, its result. */
export function chancesOf(
  kit: Kit,
  match: Match,
  judgements: readonly Judgement[],
  seat: Seat,
): number[] {
  const chances = judgements.map(({ seat: mover, advice }) => {
    const chance = advice.values[advice.move] ?? EVEN;
    return mover === seat ? chance : 1 - chance;
  });
  const isComplete = judgements.length === match.moves.length;
  return isComplete ? [...chances, kit.results(match)[seat] ?? EVEN] : chances;
}
