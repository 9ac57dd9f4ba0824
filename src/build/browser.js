// Makes sure that the tests have a browser, and fails if they cannot.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

/** @type {(command: string) => void} */
const run = (command) => {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { stdio: 'inherit', shell: true, env });
};

const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

if (findBrowser() === undefined && mayUseApt) {
  console.log('Installing Debian’s chromium…');
  run('apt-get update -qq');
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if (findBrowser() === undefined)
      run(`apt-get install -y -qq ${name} fonts-roboto-unhinted >/dev/null`);
  }
}
if (findBrowser() === undefined) {
  console.log('Installing Playwright’s Chromium…');
  run('npx playwright install chromium --no-shell');
}
if (findBrowser() === undefined) {
  console.error('No browser could be installed. Set SPIELTISCH_BROWSER to a Chromium or Chrome.');
  process.exitCode = 1;
}
