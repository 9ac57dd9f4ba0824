// `npm run mutate` plants faults in every game, and `npm run mutate chess` in one.
// With `-- --survivors` it tries only those that the last run left and that are not listed as harmless.
import { parseArgs } from 'node:util';
import { build } from 'vite';

const GAMES = ['kartentreppe', 'blackjack', 'chess', 'hearts'];
const alias = [{ find: /^spieltisch\/(\w+)$/, replacement: `${process.cwd()}/src/library/$1.ts` }];

const { values, positionals } = parseArgs({
  options: { survivors: { type: 'boolean' } },
  allowPositionals: true,
});
const wanted = positionals.length > 0 ? positionals : GAMES;
if (!wanted.every((id) => GAMES.includes(id))) {
  console.error(`The games are ${GAMES.join(', ')}.`);
  process.exit(2);
}

// A folder for each choice of games, so that several runs can go on at once.
const outDir = `.cache/mutation/${wanted.join('-')}`;
const input = ['tests/mutation/measure.ts', 'tests/mutation/worker.ts'];
await build({
  configFile: false,
  logLevel: 'error',
  resolve: { alias },
  ssr: { noExternal: ['spieltisch'] },
  build: { ssr: true, outDir, rolldownOptions: { input } },
});
const { measure } = await import(`../../${outDir}/measure.js`);
for (const id of wanted) if (!(await measure(id, values))) process.exitCode = 1;
