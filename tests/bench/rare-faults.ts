import { check } from '../../src/check/check.ts';
import { hearts } from '../../src/library/ours.ts';

const RUNS = 10;
/** A random game for three, four or five has about eleven hands, so this is one game in a hundred. */
const HANDS = 1100;

const isDue = ({ random: [word] }) => word % HANDS === 0;

function throwing({ context }) {
  if (isDue(context)) throw new Error('planted');
}

function leaking(snapshot, viewer) {
  const { context } = snapshot;
  return { ...hearts.observe(snapshot, viewer), ...(isDue(context) && { all: context.hands }) };
}

/** A sampled deal must not show the fault, or it would be far from rare. */
const sample = (known) => ({ ...hearts.sample(known), random: [1] });

const FAULTS = {
  'an action that throws': {
    machine: hearts.machine.provide({ actions: { logScores: throwing } }),
  },
  'an observation that shows all hands': { observe: leaking, sample },
};

export async function measure(report) {
  for (const [name, parts] of Object.entries(FAULTS)) {
    let found = 0;
    for (let run = 0; run < RUNS; run++) {
      const { ok } = await check({ ...hearts, ...parts }, { seed: `${name} ${run}` });
      found += Number(!ok);
    }
    report(`Hearts with ${name}`, `found in ${found} of ${RUNS} runs`);
  }
}
