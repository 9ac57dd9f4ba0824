import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { ServerProcess } from './process.ts';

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
