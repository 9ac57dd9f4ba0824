import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defaultClientConditions, mergeConfig } from 'vite';
import type { ConfigEnv, Plugin, PluginOption } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { suitPaths } from './src/build/card-art.ts';
import { charts } from './src/build/charts.ts';
import { FEW_FILES } from './src/build/chunks.ts';
import { OWN_ENTRIES, withoutChecks, withoutViews } from './src/build/entries.ts';
import { launchOptions } from './src/build/find-browser.js';
import { forBundlers } from './src/build/library.ts';
import { publicFiles } from './src/build/public-files.ts';
import { starterProject } from './src/build/starter.ts';
import { virtualData } from './src/build/virtual-data.ts';
import { offline, precompress, securityPolicy } from './src/build/web.ts';
import { chessFiles, openingNames } from './src/games/chess/build.ts';

const openings = (): Plugin => virtualData('openings', openingNames);

const commandLine = (): ViteUserConfig => ({
  plugins: [charts(), openings(), withoutViews(), starterProject()],
  // Everything is bundled but the package's few dependencies, which need files of their own, and
  // XState, which a loaded game shares.
  ssr: { noExternal: true, external: ['jiti', 'libsql', 'piscina', 'xstate'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      input: {
        main: 'src/cli/main.ts',
        bundler: 'src/cli/serve/site/bundler.ts',
        stockfish: 'src/games/chess/engine/thread.ts',
        thinker: 'src/cli/serve/thinker.ts',
        'arena-worker': 'src/cli/arena/worker.ts',
        'bot-runner': 'src/cli/bots/runner.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  define: { 'process.env.NODE_ENV': '"production"' },
});

/** What the app's code needs, whether it is built to be served or to be built again. */
const appParts = (): PluginOption[] => [
  react(),
  publicFiles(chessFiles),
  virtualData('suit-paths', suitPaths),
  openings(),
];

const INSPECTOR_URL = 'import.meta.env.VITE_INSPECTOR_URL';

const library = (): ViteUserConfig => ({
  mode: 'library',
  base: './',
  plugins: [appParts(), forBundlers()],
  // Left for the build that the library's user makes.
  define: { [INSPECTOR_URL]: INSPECTOR_URL },
  resolve: { conditions: ['library', ...defaultClientConditions] },
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.txt' },
    lib: {
      entry: {
        index: 'src/library/index.ts',
        core: 'src/library/core.ts',
        check: 'src/library/check.ts',
        react: 'src/library/react.ts',
        app: 'src/library/app.ts',
        worker: 'src/library/worker.ts',
        games: 'src/games/index.ts',
      },
      formats: ['es'],
    },
    rolldownOptions: { external: [/^xstate/, /^node:/, 'valibot'] },
  },
});

const app = (): ViteUserConfig => ({
  base: './',
  plugins: [appParts(), charts(), withoutChecks(), securityPolicy(), precompress(), offline()],
  worker: { format: 'es', plugins: () => [openings(), withoutViews()] },
  build: {
    outDir: 'dist/web',
    license: { fileName: 'licenses/packages.txt' },
    modulePreload: { polyfill: false },
    // The workbench holds every chart's diagram, and loads only when it is opened.
    chunkSizeWarningLimit: 600,
    rolldownOptions: { output: { codeSplitting: FEW_FILES } },
  },
});

/** `npm test` leaves these to `npm run test:long`. */
const LONG_TESTS = 'tests/**/*.long.test.ts';

const tests = (): ViteUserConfig['test'] => ({
  // These only end a test that hangs, so they leave room for a slow and busy machine.
  testTimeout: 400_000,
  hookTimeout: 400_000,
  expect: { poll: { timeout: 30_000 } },
  maxWorkers: '100%',
  maxConcurrency: 2,
  setupFiles: 'tests/support/setup.ts',
  projects: [
    {
      extends: true,
      test: {
        name: 'node',
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/{postgres,engines}/**', LONG_TESTS],
        isolate: false,
      },
    },
    { extends: true, test: { name: 'long', include: [LONG_TESTS], isolate: false } },
    { extends: true, test: { name: 'postgres', include: ['tests/postgres/*.test.ts'] } },
    { extends: true, test: { name: 'engines', include: ['tests/engines/*.test.ts'] } },
    {
      extends: true,
      oxc: { jsx: { development: false } },
      optimizeDeps: {
        // A package that is found only later reloads the page, with two copies of React.
        entries: ['src/**/*.tsx', 'tests/**/*.test.tsx', 'tests/model/*.book.ts'],
        // React's development build takes several times as long to draw a board.
        rolldownOptions: { transform: { define: { 'process.env.NODE_ENV': '"production"' } } },
      },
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

/** For Vite's and Vitest's own commands. `--ssr` and `--mode library` build that part alone. */
function configFor({ isSsrBuild, mode }: ConfigEnv): ViteUserConfig {
  if (isSsrBuild) return commandLine();
  if (mode === 'library') return library();
  return mode === 'test' ? { ...app(), base: '/', test: tests() } : app();
}

function withCommonParts(config: ViteUserConfig): ViteUserConfig {
  return mergeConfig(config, {
    resolve: { alias: OWN_ENTRIES },
    build: {
      reportCompressedSize: false,
      // Laying out the charts is known to be slow, and `npm start` should not warn of it.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
}

/** What `npm run build` makes. */
export const BUILDS = [app, commandLine, library].map((config) => () => withCommonParts(config()));

export default defineConfig((env) => withCommonParts(configFor(env)));
