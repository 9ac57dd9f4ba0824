import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// What `src/main.tsx` and `src/worker.ts` are to the released app.

function list(modules: readonly string[], builtIn: string): string {
  const names = modules.map((_, index) => `module${index}`);
  return `${modules.map((path, index) => `import * as ${names[index]} from ${JSON.stringify(path)};`).join('\n')}
import { games as builtIn } from ${JSON.stringify(builtIn)};

const loaded = [${names.join(', ')}].map((module) => {
  const { id, title } = module.default;
  return { id, title, load: async () => module };
});
export const games = [...loaded, ...builtIn];
`;
}

const MAIN = `import { startApp } from 'spieltisch/app';
import { games } from './games.js';

startApp({
  games,
  createWorker: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
});
`;

const WORKER = `import { startWorker } from 'spieltisch/worker';
import { games } from './games.js';

startWorker(games);
`;

/** Returns the path of the page's entry. */
export function writeEntries(folder: string, modules: readonly string[], builtIn: string): string {
  mkdirSync(folder);
  writeFileSync(join(folder, 'games.js'), list(modules, builtIn));
  writeFileSync(join(folder, 'worker.js'), WORKER);
  writeFileSync(join(folder, 'main.js'), MAIN);
  return join(folder, 'main.js');
}
