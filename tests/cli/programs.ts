import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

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
  for (;;);`;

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
