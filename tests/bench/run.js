// `npm run bench` measures everything; `npm run bench -- charts` only the named groups.
import { cpus } from 'node:os';
import { build } from 'vite';

const alias = [{ find: /^spieltisch\/(\w+)$/, replacement: `${process.cwd()}/src/library/$1.ts` }];
const OUT = '.cache/bench';
/** A game loads them on demand, which no benchmark in Node does. */
const VIEWS = './views.tsx';
const GROUPS = [
  'loading',
  'charts',
  'returns',
  'commands',
  'check',
  'rare-faults',
  'server',
  'crowd',
  'postgres',
  'restart',
  'long-table',
  'computers',
  'strength',
  'hearts',
  'search',
  'levels',
  'tournament',
  'review',
  'browser',
  'opening',
  'taps',
  'sittings',
];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : GROUPS;

// As the product and its peer run for their users.
process.env.NODE_ENV = 'production';

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const group of wanted) {
  // Bundled like the product. A module runner would slow every call between two files.
  const bundle = {
    ssr: `tests/bench/${group}.ts`,
    outDir: OUT,
    emptyOutDir: false,
    rolldownOptions: { external: [VIEWS] },
  };
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: ['spieltisch'] },
    build: bundle,
  });
  const { measure } = await import(`../../${OUT}/${group}.js`);
  console.log(`\n${group}`);
  await measure((what, figure) => console.log(`  ${what}: ${figure}`));
}
