import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../src/build/find-browser.js';

/** These would take `npm test` past ten minutes on a slow machine. */
const LONG = [
  '*screens',
  'monkey',
  'whole-games',
  'online',
  'evening',
  'next-game',
  'slow',
  'inviting',
  'seats',
  'visit',
  'updates',
  'lesson',
  'returning',
  'storage*',
  'released*',
  '*analysis',
  'offline',
  'transfer',
  'unlisted',
  'workbench',
  'coach',
  'review',
  'authors',
  'search',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  projects: [
    { name: 'usual', testMatch: '*.spec.ts', testIgnore: LONG },
    { name: 'long', testMatch: LONG },
  ],
  globalSetup: './servers.ts',
  outputDir: '../../.cache/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // The global setup sets it before the workers read this file.
    baseURL: process.env.APP_URL,
    launchOptions: launchOptions(),
    locale: 'en-GB',
    viewport: { width: 1024, height: 640 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
  },
});
