import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { suitPaths } from './src/build/card-art.ts';
import { layOutAll } from './src/build/diagrams.ts';
import { launchOptions } from './src/build/find-browser.js';
import { publicFiles } from './src/build/public-files.ts';
import { virtualData } from './src/build/virtual-data.ts';
import { offline, precompress, preloadFirstGame, securityPolicy } from './src/build/web.ts';

const commandLine: ViteUserConfig = {
  // Everything is bundled, so the package installs with no dependency.
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', stockfish: 'src/games/chess/engine/thread.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  define: { 'process.env.NODE_ENV': '"production"' },
};

const app = (): ViteUserConfig => ({
  base: './',
  plugins: [
    react(),
    publicFiles(),
    virtualData('suit-paths', suitPaths),
    virtualData('diagrams', layOutAll),
    securityPolicy(),
    preloadFirstGame(),
    precompress(),
    offline(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/web',
    license: { fileName: 'licenses/packages.txt' },
    modulePreload: { polyfill: false },
  },
});

const tests = (): ViteUserConfig['test'] => ({
  testTimeout: 120_000,
  projects: [
    {
      extends: true,
      test: { name: 'node', include: ['tests/**/*.test.ts'], isolate: false },
    },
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

export default defineConfig(({ isSsrBuild, mode }) => {
  if (isSsrBuild) return commandLine;
  return mode === 'test' ? { ...app(), base: '/', test: tests() } : app();
});
