import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../src/build/find-browser.js';
import { SHARED_PROCESS } from './contexts.ts';

/** It leads to loopback, but to a browser it is plain http on a network: no secure context. */
export const HOST = 'spieltisch.test';

const { executablePath, args } = launchOptions([HOST]);

export default defineConfig({
  projects: [
    { name: 'quick', grep: /@quick/ },
    { name: 'long', grepInvert: /@quick/ },
  ],
  testMatch: '*.spec.ts',
  globalSetup: './servers.ts',
  outputDir: '../../.cache/browser-tests',
  fullyParallel: true,
  forbidOnly: true,
  // One more than the cores, since a test often waits for the table's pauses.
  workers: '150%',
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // The global setup sets it before the workers read this file.
    baseURL: process.env.APP_URL,
    launchOptions: { executablePath, args: [...args, ...SHARED_PROCESS] },
    locale: 'en-GB',
    viewport: { width: 1024, height: 640 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
  },
});
