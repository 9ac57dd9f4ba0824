import { resolve } from 'node:path';
import type { Alias, Plugin } from 'vite';

/** Our games import the package by its name, as anybody's do. Here that leads to the source. */
export const OWN_ENTRIES: Alias[] = [
  { find: /^spieltisch\/(\w+)$/, replacement: `${resolve('src/library')}/$1.ts` },
  { find: /^spieltisch$/, replacement: resolve('src/library/index.ts') },
];

const NO_VIEWS = '\0no-views';

/** A bundler follows every `import()`. A worker and the command line never call a game's `views`. */
export function withoutViews(): Plugin {
  return {
    name: 'spieltisch:without-views',
    enforce: 'pre',
    resolveId: (source) => (source === './views/index.ts' ? NO_VIEWS : undefined),
    load: (id) => (id === NO_VIEWS ? 'export default {};' : undefined),
  };
}

const NO_CHECKS = '\0no-checks';

/** The tests have checked the parts of our games, so the app need not load that code. */
export function withoutChecks(): Plugin {
  return {
    name: 'spieltisch:without-checks',
    apply: 'build',
    enforce: 'pre',
    resolveId: (source) => (source === './assertGame.ts' ? NO_CHECKS : undefined),
    load: (id) => (id === NO_CHECKS ? 'export function assertGame() {}' : undefined),
  };
}
