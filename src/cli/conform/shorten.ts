import type { Path } from '../../../machines/check/path.ts';
import { playOut, type Plan } from '../../../machines/check/plan.ts';
import type { Position } from '../../../machines/check/Position.ts';
import { shrink } from '../../../machines/check/shrink.ts';
import { required } from '../../../machines/core/result.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { timeUp } from '../../check/watchdog.ts';
import type { Examiner, Failed } from './Examiner.ts';
import { illegalMovesIn, type Step } from './steps.ts';

const SHRINKING_MS = 4 * SECOND_MS;
const ILLEGAL_EACH = 5;

interface Candidate extends Failed {
  readonly path: Path;
}

export function lastOf({ steps }: Pick<Failed, 'steps'>): Step {
  return required(steps.at(-1), 'a step');
}

export function pathToFault(failed: Failed): Path {
  const { match, line } = lastOf(failed).position;
  const { game, seed, setup } = match;
  return { game, seed, setup, events: line.flatMap(({ event }) => event ?? []) };
}

/** Keeps only the illegal moves that the fault needs: as a rule the last line, or none. */
async function withoutNeedlessIllegals(failed: Failed, examiner: Examiner): Promise<Failed> {
  const idle = failed.steps.slice(0, -1).filter(({ illegal }) => illegal);
  let best = failed;
  async function drop(some: readonly Step[]): Promise<void> {
    if (some.length === 0) return;
    const fewer = await examiner.send(best.steps.filter((step) => !some.includes(step)));
    if (fewer) best = fewer;
    if (fewer || some.length === 1) return;
    await drop(some.slice(0, some.length / 2));
    await drop(some.slice(some.length / 2));
  }
  await drop(idle);
  return best;
}

/** The boundaries at which a step lies. */
function boundariesAt({ match, event, model }: Position): string[] {
  const step = event && { from: match.cause.from, event, to: match.snapshot };
  return Object.entries(model.boundaries ?? {}).flatMap(([name, isAt]) =>
    step && isAt(step) ? name : [],
  );
}

export async function shortest(first: Failed, examiner: Examiner): Promise<Failed> {
  const failed = await withoutNeedlessIllegals(first, examiner);
  const { position: last } = lastOf(failed);
  const types = failed.steps.flatMap(({ illegal }) => illegal?.type ?? []);
  function* stepsOf(positions: Iterable<Position>): Generator<Step> {
    for (const position of positions) {
      yield { position };
      const moves = types.length > 0 ? illegalMovesIn(position, ILLEGAL_EACH) : [];
      for (const illegal of moves) if (types.includes(illegal.type)) yield { position, illegal };
    }
  }
  async function tryOut(plan: Plan, boundaries: readonly string[]): Promise<Candidate | undefined> {
    const positions = [...playOut(plan)];
    const isAlike = (each: Position): boolean =>
      boundaries.every((name) => boundariesAt(each).includes(name));
    const again = positions.some(isAlike) ? await examiner.send(stepsOf(positions)) : undefined;
    return again && { ...again, path: pathToFault(again) };
  }

  // The chart is far quicker than a program, so at first only games that reach the same boundaries are sent.
  let best: Candidate = { ...failed, path: pathToFault(failed) };
  for (const boundaries of boundariesAt(last).length > 0 ? [boundariesAt(last), []] : [[]])
    best = await shrink(best, last.model, (plan) => tryOut(plan, boundaries), timeUp(SHRINKING_MS));
  return withoutNeedlessIllegals(best, examiner);
}
