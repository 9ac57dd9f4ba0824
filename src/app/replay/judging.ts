import type { AnyMachineSnapshot } from 'xstate';
import { questionFor, type Advice, type Question } from '../../../machines/core/advisor.ts';
import { toMove, type Seat } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { present } from '../../../machines/core/result.ts';
import { MOVE, TAKEBACK } from '../../../machines/core/takeback.ts';

/** The game as it stood after the deal or after a move. */
export interface Moment {
  readonly snapshot: AnyMachineSnapshot;
  readonly logLength: number;
  /** The move that led here, and whether a takeback can undo it. */
  readonly move: string;
  readonly canBeTakenBack: boolean;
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

/** Adds the match's latest move to the line. A takeback removes the move that it undoes instead. */
export function extend(line: Moment[], match: Match): void {
  const kind = match.latestSteps[0]?.event.type;
  match.reveal();
  const now = { snapshot: match.snapshot, logLength: match.log.length };
  if (kind !== TAKEBACK) {
    line.push({ ...now, move: match.moves.at(-1) ?? '', canBeTakenBack: kind === MOVE });
    return;
  }
  line.length = line.findLastIndex(({ canBeTakenBack }) => canBeTakenBack);
  line.push({ ...present(line.pop(), 'an earlier moment'), ...now });
}

export async function judge(
  match: Match,
  line: readonly Moment[],
  index: number,
  ask: (question: Question) => Promise<Advice>,
): Promise<Judgement> {
  const { snapshot } = present(line[index], 'a moment');
  const seat = toMove(match.game, snapshot) ?? 0;
  const played = line[index + 1]?.move ?? '';
  const question = questionFor(match, seat, 'review', snapshot);
  return { index, seat, played, advice: await ask({ ...question, played }) };
}

/** Zero for a move that the advisor does not weigh, such as a bet or a draw offer. */
function costOf({ advice: { move, values }, played }: Judgement): number {
  const [most, got] = [values[move], values[played]];
  return most === undefined || got === undefined ? 0 : most - got;
}

export function costliest(judgements: readonly Judgement[]): Judgement[] {
  return judgements
    .filter((judgement) => costOf(judgement) >= NOTABLE_COST)
    .toSorted((a, b) => costOf(b) - costOf(a))
    .slice(0, COSTLIEST_SHOWN);
}

/** A seat's chances before each judged move. */
export function chancesOf(judgements: readonly Judgement[], seat: Seat): number[] {
  return judgements.map(({ seat: mover, advice }) => {
    const chance = advice.values[advice.move] ?? EVEN;
    return mover === seat ? chance : 1 - chance;
  });
}
