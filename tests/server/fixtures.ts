import { statSync } from 'node:fs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { ServerProcess } from './process.ts';

/** As `chmod` takes it. */
export const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

/** A server for this test alone. */
export function ownServer(flags) {
  const server = new ServerProcess(flags);
  onTestFinished(() => server.remove());
  return server.start();
}

/** One for all tests of a file. */
export function sharedServer(flags) {
  const server = new ServerProcess(flags);
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}
