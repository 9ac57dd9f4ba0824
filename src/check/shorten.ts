import type { PathEvent } from '../../machines/check/path.ts';
import { playOut, type Plan } from '../../machines/check/plan.ts';
import { shrink } from '../../machines/check/shrink.ts';
import type { Model } from '../../machines/core/model.ts';
import type { Inspection } from './inspection.ts';
import { HANG, HANG_MS, runTrial, type Finding, type Kind } from './trial.ts';
import { timeUp } from './watchdog.ts';

/** While a hang is shrunk, a step that takes so long counts as one. */
const BRIEF_HANG_MS = 200;

/** Plays a plan under one inspection at most and for a few seconds, and gives the finding of this kind. */
export function lookFor(
  kind: Kind,
  plan: Plan,
  inspection?: Inspection,
  hangMs = HANG_MS,
): Finding | undefined {
  const inspections = inspection ? [inspection] : [];
  const play = (made: PathEvent[]): ReturnType<typeof playOut> => playOut(plan, made);
  const { findings } = runTrial(
    { deal: plan, play, inspectionsAt: () => inspections, hangMs },
    timeUp(HANG_MS),
  );
  return findings.find((finding) => finding.kind === kind);
}

export async function shortest(found: Finding, model: Model, limitMs: number): Promise<Finding> {
  const { kind, during } = found;
  const hangMs = kind === HANG ? BRIEF_HANG_MS : HANG_MS;
  const best = await shrink(
    found,
    model,
    (plan) => lookFor(kind, plan, during, hangMs),
    timeUp(limitMs),
  );
  if (kind !== HANG || best === found) return best;
  // On a busy machine a step may take that long by chance.
  return lookFor(kind, { ...best.path, model }, during) ?? found;
}
