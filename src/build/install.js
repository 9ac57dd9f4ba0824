// Runs before anything is installed, so it is plain JavaScript with no dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version?: string, optional?: boolean }} Locked */

/** @type {(path: string) => Record<string, Locked>} */
const packagesIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isOutOfDate = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) =>
    path !== '' && !optional && installed[path]?.version !== version,
);

if (isOutOfDate) {
  console.log('Installing packages…');
  // Without scripts, since `prepare` would build what the caller builds next.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode = spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1;
}
