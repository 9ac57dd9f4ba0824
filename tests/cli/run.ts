import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const BIN = resolve('dist/cli/main.js');

/** An empty folder for this test, with the given files in it. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(
      join(folder, name),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A home of its own, so that no test touches the user's data. */
export function environment(home, locale = 'en_GB.UTF-8') {
  return {
    ...process.env,
    LC_ALL: locale,
    HOME: home,
    TMPDIR: home,
    XDG_DATA_HOME: join(home, 'data'),
  };
}

/** Runs the built command as a process. `call` is cheaper, where it will do. */
export function run(args, { input = '', cwd = scratch(), locale } = {}) {
  const env = environment(cwd, locale);
  return spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Each line or save as one line for `pipe`. */
export function inputOf(lines) {
  return lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n');
}

/** Sends each line or save to `pipe`, and returns the statuses. */
export function piped(...lines) {
  return jsonLines(run(['pipe'], { input: inputOf(lines) }).stdout);
}
