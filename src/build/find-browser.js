import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const VARIABLES = ['SPIELTISCH_BROWSER', 'CHROME_BIN', 'CHROME_PATH', 'CHROMIUM_PATH'];
/** The headless shell has no window around the page to draw, and so is the quickest. */
const SHELL = 'chromium-headless-shell';
const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Keeps the browser's own services off the network. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];
const ONLY_LOOPBACK = 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

/** @type {(command: string) => string[]} */
const onPath = (command) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));

/**
 * The browser named in the environment, else one that is already there.
 * @param {{ needsWholeBrowser?: boolean }} needs The shell shows no notifications.
 * @returns {string | undefined}
 */
export function findBrowser({ needsWholeBrowser = false } = {}) {
  const variable = VARIABLES.find((name) => process.env[name]);
  if (variable === undefined) {
    const commands = needsWholeBrowser ? COMMANDS : [SHELL, ...COMMANDS];
    return [...commands.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
      existsSync,
    );
  }
  const named = process.env[variable] ?? '';
  const found = [named, ...onPath(named)].find(existsSync);
  if (found === undefined) throw new Error(`${variable} names ${named}, which does not exist.`);
  return found;
}

/**
 * @param {string[]} hosts Further names for loopback. No other name is found.
 * @returns {{ executablePath: string | undefined, args: string[] }}
 */
export function launchOptions(hosts = []) {
  const rules = [...hosts.map((host) => `MAP ${host} 127.0.0.1`), ONLY_LOOPBACK].join(', ');
  return { executablePath: findBrowser(), args: [...QUIET, `--host-resolver-rules=${rules}`] };
}
