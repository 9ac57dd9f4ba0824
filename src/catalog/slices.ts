const SLICE_MS = 25;

interface Watch<Step> {
  readonly visit?: (step: Step) => void;
  readonly signal?: AbortSignal;
}

/** Runs a long job with pauses, in which the page can draw and answer. An abort rejects it. */
export async function inSlices<Step, Outcome>(
  steps: Iterator<Step, Outcome>,
  { visit, signal }: Watch<Step>,
): Promise<Outcome> {
  let start = performance.now();
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    visit?.(step.value);
    if (performance.now() - start < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    start = performance.now();
  }
  return step.value;
}
