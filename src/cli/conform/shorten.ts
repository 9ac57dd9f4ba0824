import type { Path } from '../../../machines/check/path.ts';
import { playOut, type Plan } from '../../../machines/check/plan.ts';
import { shrink } from '../../../machines/check/shrink.ts';
import { present } from '../../../machines/core/result.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { timeUp } from '../../check/watchdog.ts';
import type { Examiner, Failed } from './Examiner.ts';
import { illegalMovesIn, type Step } from './steps.ts';

const SHRINKING_MS = 5 * SECOND_MS;
const ILLEGAL_EACH = 5;

export function lastOf({ steps }: Pick<Failed, 'steps'>): Step {
  return present(steps.at(-1), 'a step');
}

export function pathOf(failed: Failed): Path {
  const { match, line } = lastOf(failed).position;
  const { game, seed, setup } = match;
  return { game, seed, setup, events: line.flatMap(({ event }) => event ?? []) };
}

/** Keeps only the illegal moves that the fault needs: as a rule the last line, or none. */
async function withoutIdleMoves(failed: Failed, examiner: Examiner): Promise<Failed> {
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

export async function shortest(first: Failed, examiner: Examiner): Promise<Failed> {
  const failed = await withoutIdleMoves(first, examiner);
  const types = failed.steps.flatMap(({ illegal }) => illegal?.type ?? []);
  function* stepsOf(plan: Plan): Generator<Step> {
    for (const position of playOut(plan)) {
      yield { position };
      const moves = types.length > 0 ? illegalMovesIn(position, ILLEGAL_EACH) : [];
      for (const illegal of moves) if (types.includes(illegal.type)) yield { position, illegal };
    }
  }
  async function tryOut(plan: Plan): Promise<(Failed & { path: Path }) | undefined> {
    const again = await examiner.send(stepsOf(plan));
    return again && { ...again, path: pathOf(again) };
  }
  const { model } = lastOf(failed).position;
  const best = await shrink(
    { ...failed, path: pathOf(failed) },
    model,
    tryOut,
    timeUp(SHRINKING_MS),
  );
  return withoutIdleMoves(best, examiner);
}
