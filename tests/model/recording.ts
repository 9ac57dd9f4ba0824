import { toJson } from '../../src/build/chart-files.ts';
import { tracedStepOf } from '../../src/chart/traced.ts';

// Writes timed paths as src/app/generated-tests/recorded.ts reads them, with a line for each part.

/** Numbers values in the order in which they first come. */
function numbering() {
  const numbers = new Map();
  function numberOf(value) {
    const text = JSON.stringify(value);
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    return numbers.get(text);
  }
  return { numberOf, texts: () => [...numbers.keys()] };
}

const listOf = (texts) => `[\n${texts.join(',\n')}\n]`;

/** A chart may begin without a microstep, and then its first snapshot stands for one. */
function stepsIn({ stimulus, reports }) {
  const steps = reports.flatMap((report) => tracedStepOf(report) ?? []);
  if (stimulus !== null || tracedStepOf(reports[0])) return steps;
  return [{ event: null, state: reports[0].snapshot.value, transitions: [] }, ...steps];
}

export function recordOf(machine, runs) {
  const [steps, effects] = [numbering(), numbering()];
  const numberEffect = (effect) =>
    effects.numberOf([effect.stimulus, ...stepsIn(effect).map(steps.numberOf)]);
  const starts = runs.map(({ name, paths }) => {
    const lines = paths.map((path) => JSON.stringify(path.map(numberEffect)));
    return `{"name":${JSON.stringify(name)},"paths":${listOf(lines)}}`;
  });
  const fields = [
    `"chart":${JSON.stringify(JSON.parse(toJson(machine)))}`,
    `"steps":${listOf(steps.texts())}`,
    `"effects":${listOf(effects.texts())}`,
    `"starts":${listOf(starts)}`,
  ];
  return `{\n${fields.join(',\n')}\n}\n`;
}
