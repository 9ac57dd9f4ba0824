import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';

/** Two bot modules, by their files' names. */
export const BOTS = {
  'first.mjs': 'export default ({ legal }) => legal[0];',
  'last.mjs': 'export default ({ legal }) => legal.at(-1);',
};

/** The source of an `exec:` bot. It notes its id in `pids`, and `answer` is code with `turn` and `asked`. */
export function program(answer = 'turn.legal[0]', first = '') {
  return `import { appendFileSync } from 'node:fs';
    import { spawn } from 'node:child_process';
    import { createInterface } from 'node:readline';
    appendFileSync('pids', process.pid + '\\n');
    let asked = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      const turn = JSON.parse(line);
      asked++;
      ${first}
      console.log(${answer});
    }`;
}

/** Code that starts a process which never ends, notes it, says so and then hangs. */
export const HANGS_WITH_CHILD = `
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' });
  appendFileSync('pids', child.pid + '\\n');
  appendFileSync('hangs', 'yes\\n');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);`;

export function linesOf(folder, name) {
  try {
    return readFileSync(join(folder, name), 'utf8').trimEnd().split('\n');
  } catch {
    return [];
  }
}

/** Those of the noted processes that still run. One that nobody has collected does not. */
export function survivors(folder) {
  return linesOf(folder, 'pids').filter((pid) => {
    const state = spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim();
    return state !== '' && !state.startsWith('Z');
  });
}

let interpreter;

/** Python's own path, since `python3` may be a version manager's script that is slow to start. */
export function pythonPath() {
  const args = ['-c', 'import sys; print(sys.executable)'];
  return (interpreter ??= execFileSync('python3', args, { encoding: 'utf8' }).trim());
}

/** The player that runs this Python file. */
export const python = (file) => `exec:"${pythonPath()}" -S ${file}`;

/** The source of an `exec:` bot in Python, which starts several times as fast as Node. */
export function pythonProgram(answer, first = 'pass') {
  return `import json, os, sys
for asked, line in enumerate(sys.stdin, 1):
    turn = json.loads(line)
    ${first}
    print(${answer}, flush=True)`;
}

/** Runs a task whose time limits stand still until a program has written this file, and then run out. */
export async function timingOutAt(path, task) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const watching = setInterval(() => {
    if (!existsSync(path)) return;
    rmSync(path);
    vi.runOnlyPendingTimers();
  }, 10);
  try {
    return await task();
  } finally {
    clearInterval(watching);
    vi.useRealTimers();
  }
}
