import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import type { ConfigEnv, Plugin } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { suitPaths } from './src/build/card-art.ts';
import { charts } from './src/build/charts.ts';
import { OWN_ENTRIES, withoutViews } from './src/build/entries.ts';
import { launchOptions } from './src/build/find-browser.js';
import { openingNames } from './src/build/openings.ts';
import { publicFiles } from './src/build/public-files.ts';
import { virtualData } from './src/build/virtual-data.ts';
import { offline, precompress, preloadFirstGame, securityPolicy } from './src/build/web.ts';

const openings = (): Plugin => virtualData('openings', openingNames);

const commandLine: ViteUserConfig = {
  plugins: [charts(), openings(), withoutViews()],
  // Everything is bundled but the package's few dependencies, which need files of their own, and
  // XState, which a loaded game shares.
  ssr: { noExternal: true, external: ['jiti', 'libsql', 'piscina', 'xstate'] },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        stockfish: 'src/games/chess/engine/thread.ts',
        thinker: 'src/cli/thinker.ts',
        'simulate-worker': 'src/cli/simulate/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  define: { 'process.env.NODE_ENV': '"production"' },
};

const library: ViteUserConfig = {
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.txt' },
    lib: { entry: { index: 'src/library/index.ts', core: 'src/library/core.ts' }, formats: ['es'] },
    rolldownOptions: { external: [/^xstate/, 'valibot'] },
  },
};

const app = (): ViteUserConfig => ({
  base: './',
  plugins: [
    react(),
    publicFiles(),
    virtualData('suit-paths', suitPaths),
    openings(),
    charts(),
    securityPolicy(),
    preloadFirstGame(),
    precompress(),
    offline(),
  ],
  worker: { format: 'es', plugins: () => [openings(), withoutViews()] },
  build: {
    outDir: 'dist/web',
    license: { fileName: 'licenses/packages.txt' },
    modulePreload: { polyfill: false },
  },
});

/** These would take `npm test` past ten minutes on a slow machine. */
const LONG_TESTS = [
  'tests/server/{guards,secrets,sqlite}.test.ts',
  'tests/cli/{join,package,simulate}.test.ts',
  'tests/model/chess-games.test.ts',
];

const tests = (): ViteUserConfig['test'] => ({
  // These only end a test that hangs, so they leave room for a slow and busy machine.
  testTimeout: 400_000,
  hookTimeout: 400_000,
  expect: { poll: { timeout: 30_000 } },
  maxWorkers: '100%',
  setupFiles: 'tests/support/setup.ts',
  projects: [
    {
      extends: true,
      test: {
        name: 'node',
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{postgres,engines}/**', ...LONG_TESTS],
        isolate: false,
      },
    },
    { extends: true, test: { name: 'long', include: LONG_TESTS, isolate: false } },
    { extends: true, test: { name: 'postgres', include: ['tests/postgres/*.test.ts'] } },
    { extends: true, test: { name: 'engines', include: ['tests/engines/*.test.ts'] } },
    {
      extends: true,
      optimizeDeps: { entries: ['src/**/*.tsx', 'tests/**/*.test.tsx'] },
      test: {
        name: 'views',
        include: ['tests/**/*.test.tsx'],
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          viewport: { width: 1280, height: 720 },
          provider: playwright({
            launchOptions: launchOptions(),
            contextOptions: { reducedMotion: 'reduce' },
          }),
          instances: [{ browser: 'chromium' }],
        },
      },
    },
  ],
});

function configFor({ isSsrBuild, mode }: ConfigEnv): ViteUserConfig {
  if (isSsrBuild) return commandLine;
  if (mode === 'library') return library;
  return mode === 'test' ? { ...app(), base: '/', test: tests() } : app();
}

export default defineConfig((env) => ({ ...configFor(env), resolve: { alias: OWN_ENTRIES } }));
