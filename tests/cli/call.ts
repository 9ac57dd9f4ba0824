import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { setEnvironmentData } from 'node:worker_threads';
import { vi } from 'vitest';
import { environment, scratch } from './run.ts';

// Runs the command line's source in the test's own process, which is many times cheaper than `run`.
// It speaks English only, and has no Stockfish, no terminal and no signals.

// The language is chosen as its module loads, so the source is imported only after this.
setEnvironmentData('spieltisch.language', 'en');
const folders = await import('../../src/cli/io/folders.ts');
const { loadModules } = await import('../../src/cli/setup/load.ts');
const { runCommand } = await import('../../src/cli/program.ts');

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Runs a task with this folder as its working directory and its home, and the build's threads and bot runner. */
export async function inFolder(cwd, task) {
  const checkout = process.cwd();
  const built = vi
    .spyOn(folders, 'builtPath')
    .mockImplementation((path) => resolve(checkout, 'dist/cli', path));
  for (const [name, value] of Object.entries(environment(cwd))) vi.stubEnv(name, value);
  const listeners = new Set(SIGNALS.flatMap((signal) => process.listeners(signal)));
  process.chdir(cwd);
  try {
    return await task();
  } finally {
    process.chdir(checkout);
    vi.unstubAllEnvs();
    built.mockRestore();
    await loadModules([]);
    for (const signal of SIGNALS) {
      const added = process.listeners(signal).filter((listener) => !listeners.has(listener));
      for (const listener of added) process.off(signal, listener);
    }
  }
}

/** Takes and gives the same as `run`. */
export async function call(args, { input = '', cwd = scratch() } = {}) {
  const printed = { stdout: '', stderr: '' };
  const writerTo = (name) => (text) => {
    printed[name] += text;
    return true;
  };
  const spies = [
    // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- A pipe is no terminal's stream either.
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)])),
    vi.spyOn(process.stdout, 'write').mockImplementation(writerTo('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(writerTo('stderr')),
    vi.spyOn(console, 'error').mockImplementation((line) => process.stderr.write(`${line}\n`)),
  ];
  try {
    await inFolder(cwd, () => runCommand(args));
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
