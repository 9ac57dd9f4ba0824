const SLICE_MS = 25;

interface Watch<Step> {
  readonly visit?: (step: Step) => void;
  readonly signal?: AbortSignal;
}

/** A timer would wait 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    port1.addEventListener('message', () => resolve());
    port1.start();
    port2.postMessage(null);
  }).then(() => port1.close());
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
    await nextTask();
    signal?.throwIfAborted();
    start = performance.now();
  }
  return step.value;
}
