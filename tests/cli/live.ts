import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { BIN, environment, scratch } from './run.ts';

const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true';

/** A running command whose output is read bit by bit. With `isLive` it takes its pipes for a terminal. */
export function start(args, { cwd = scratch(), isLive = false, bin = BIN, env = {} } = {}) {
  const preload = isLive ? ['--import', AS_TERMINAL] : [];
  const child = spawn(process.execPath, [...preload, bin, ...args], {
    cwd,
    env: { ...environment(cwd), ...env },
  });
  const ended = once(child, 'close');
  onTestFinished(() => child.kill('SIGKILL'));
  let [output, read] = ['', 0];
  let wake = () => {};
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk) => {
      output += stripVTControlCharacters(chunk);
      wake();
    });
  }
  void ended.then(() => wake());
  return {
    child,
    ended,
    output: () => output,
    type: (line) => child.stdin.write(`${line}\n`),
    /** Resolves with all that came since the last call, up to the pattern. */
    async sees(pattern) {
      while (!pattern.test(output.slice(read))) {
        if (child.stdout.closed) throw new Error(`It ended without ${pattern}:\n${output}`);
        await new Promise((resolve) => (wake = resolve));
      }
      const { index, 0: found } = pattern.exec(output.slice(read));
      return output.slice(read, (read += index + found.length));
    },
  };
}
