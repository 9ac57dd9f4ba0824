import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { bundleOf } from './bundle.ts';
import { mutantsOf, withMutant } from './mutants.ts';
import { Tester } from './Tester.ts';

/** `check` passes many faults, each in its full time, so it gets only a sample by itself. */
const CHECK_ALONE_EVERY = 10;

/** A line that starts with `#` gives the reason for those below it. */
function keysIn(file) {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

const share = (part, whole) => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

async function tryAll(bundle, mutants, { isWhole }) {
  const tester = new Tester();
  const survivors = [];
  const alone = { tried: 0, caught: 0 };
  const complaint = (await tester.run('ruleBook', bundle)) ?? (await tester.run('check', bundle));
  if (complaint) {
    tester.stop();
    throw new Error(`The tests fail with no fault planted: ${complaint}`);
  }

  for (const [index, mutant] of mutants.entries()) {
    // A fault that is no valid JavaScript would count as caught, so it ends the run here.
    const code = withMutant(bundle, mutant);
    compileFunction(code, [], { filename: mutant.key });
    const isCaughtBy = async (test) => (await tester.run(test, code)) !== null;
    let isCaught;
    if (isWhole && index % CHECK_ALONE_EVERY === 0) {
      const isCaughtAlone = await isCaughtBy('check');
      alone.tried++;
      alone.caught += Number(isCaughtAlone);
      isCaught = isCaughtAlone || (await isCaughtBy('ruleBook'));
    } else isCaught = (await isCaughtBy('ruleBook')) || (await isCaughtBy('check'));
    if (!isCaught) survivors.push(mutant.key);
    if (process.stderr.isTTY) process.stderr.write(`${index + 1} of ${mutants.length}\r`);
  }
  tester.stop();
  return { survivors, alone };
}

/** Prints one game's figures, and returns whether its survivors are just those listed as harmless. */
export async function measure(id, { survivors: onlySurvivors }) {
  const lastRun = `.cache/mutation/${id}.survivors.txt`;
  const harmless = keysIn(`tests/mutation/harmless/${id}.txt`);
  const open = keysIn(lastRun).filter((key) => !harmless.includes(key));
  const bundle = await bundleOf(id);
  const mutants = mutantsOf(bundle).filter(({ key }) => !onlySurvivors || open.includes(key));
  const { survivors, alone } = await tryAll(bundle, mutants, { isWhole: !onlySurvivors });
  writeFileSync(lastRun, survivors.map((key) => `${key}\n`).join(''));

  const unexplained = survivors.filter((key) => !harmless.includes(key));
  const stale = onlySurvivors ? [] : harmless.filter((key) => !survivors.includes(key));
  console.log(`${id}: ${share(mutants.length - survivors.length, mutants.length)} caught`);
  if (alone.tried > 0) console.log(`  by check alone: ${share(alone.caught, alone.tried)}`);
  console.log(`  listed as harmless: ${survivors.length - unexplained.length}`);
  for (const key of unexplained) console.log(`  survives: ${key}`);
  for (const key of stale) console.log(`  is listed, but gone or caught: ${key}`);
  return unexplained.length + stale.length === 0;
}
