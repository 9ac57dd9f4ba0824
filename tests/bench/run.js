// `npm run bench` measures everything; `npm run bench -- charts` only the named groups.
import { cpus } from 'node:os';
import { runnerImport } from 'vite';

const GROUPS = ['charts', 'returns', 'commands', 'browser'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : GROUPS;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const group of wanted) {
  console.log(`\n${group}`);
  const { module } = await runnerImport(`./tests/bench/${group}.ts`);
  await module.measure((what, figure) => console.log(`  ${what}: ${figure}`));
}
