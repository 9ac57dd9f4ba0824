// Runs before anything is installed, so it is plain JavaScript with no dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[] }} Locked */

/** The `engines` of package.json. On others npm leaves out Vite's binaries, and says nothing. */
const OLDEST = { 20: 19, 22: 12 };

function isSupported() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major === 20 || major === 22 ? minor >= OLDEST[major] : major > 22;
}

/** @type {(path: string) => Locked & { packages?: Record<string, Locked> }} */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch {
    return {};
  }
}

/** @type {(entry: [string, Locked]) => boolean} */
function isInstalled([path, { version }]) {
  return readJson(`${path}/package.json`).version === version;
}

/** A tool's binary comes in one package for each system and C library. One of them must be there. */
function isComplete() {
  const locked = Object.entries(readJson('package-lock.json').packages ?? {}).filter(
    ([path]) => path,
  );
  const binaries = locked.filter(
    ([, { os, cpu }]) => os?.includes(process.platform) && cpu?.includes(process.arch),
  );
  /** @type {(path: string) => string} */
  const toolOf = (path) => path.replace(/-(?:gnu|musl)\w*$/, '');
  const tools = new Set(binaries.filter(isInstalled).map(([path]) => toolOf(path)));
  return (
    // npm writes this file last.
    existsSync('node_modules/.package-lock.json') &&
    locked.every((entry) => entry[1].optional || isInstalled(entry)) &&
    binaries.every(([path]) => tools.has(toolOf(path)))
  );
}

if (!isSupported()) {
  console.error(
    `Spieltisch needs Node 20 from 20.19, or 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exitCode = 1;
} else if (!isComplete()) {
  // On standard error, since `npm pack` gets here too and its output is read by programs.
  console.error('Installing packages…');
  // Without scripts, since `prepare` would build what the caller builds next.
  const flags =
    '--include=dev --ignore-scripts --no-audit --no-fund --dry-run=false --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, {
    stdio: ['ignore', process.stderr, 'inherit'],
    shell: true,
  });
  process.exitCode = status ?? 1;
}
