// `npm run bench` measures everything; `npm run bench -- charts` only the named groups.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, cpus } from 'node:os';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

// The minutes that each group usually takes on two cores at 2 GHz.

/** These time the machine, or fill all its cores themselves. */
const ALONE = {
  browser: 1,
  opening: 2,
  taps: 8.5,
  loading: 1.5,
  charts: 0.5,
  commands: 0.5,
  server: 2,
  crowd: 4,
  restart: 3.5,
  'long-table': 2.5,
  computers: 1,
  tournament: 1,
  strength: 14,
  levels: 44,
};
/** These use one core each and run side by side, the longest first. */
const ON_ONE_CORE = { review: 11.5, hearts: 5.5, search: 2.5, check: 2, returns: 1 };
const MINUTES = { ...ALONE, ...ON_ONE_CORE };

const RUNNER = fileURLToPath(new URL('./group.js', import.meta.url));
const OUT = '.cache/bench';
/** A game loads them on demand, which no benchmark in Node does. */
const VIEWS = './views.tsx';
const MS_A_MINUTE = 60_000;
const alias = [{ find: /^spieltisch\/(\w+)$/, replacement: `${process.cwd()}/src/library/$1.ts` }];

const minutesSince = (start) => ((performance.now() - start) / MS_A_MINUTE).toFixed(1);

/** Like the product. A module runner would slow every call between two files. */
function bundle(group) {
  return build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: ['spieltisch'] },
    build: {
      ssr: `tests/bench/${group}.ts`,
      outDir: OUT,
      emptyOutDir: false,
      rolldownOptions: { external: [VIEWS] },
    },
  });
}

/** In a process of its own, so that a group that fails costs no other its figures. */
async function measure(group) {
  const start = performance.now();
  const child = spawn(process.execPath, [RUNNER, `${OUT}/${group}.js`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [figures, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const outcome = status === 0 ? 'took' : 'FAILED after';
  console.log(`\n${group} ${outcome} ${minutesSince(start)} minutes, usually ${MINUTES[group]}`);
  process.stdout.write(figures);
  if (status !== 0) process.exitCode = 1;
}

async function measureAll(groups, atATime) {
  const waiting = [...groups];
  const keepBusy = async () => {
    while (waiting.length > 0) await measure(waiting.shift());
  };
  await Promise.all(Array.from({ length: atATime }, keepBusy));
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MINUTES);
const unknown = wanted.find((group) => !(group in MINUTES));
if (unknown)
  throw new Error(`No group “${unknown}”. There are: ${Object.keys(MINUTES).join(', ')}`);
const wantedOf = (groups) => Object.keys(groups).filter((group) => wanted.includes(group));

// As the product and its peer run for their users.
process.env.NODE_ENV = 'production';

const start = performance.now();
console.log(`${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}`);
for (const group of wanted) await bundle(group);
await measureAll(wantedOf(ALONE), 1);
await measureAll(wantedOf(ON_ONE_CORE), availableParallelism());
console.log(`\n${minutesSince(start)} minutes in all`);
