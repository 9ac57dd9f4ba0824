import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { ServerProcess } from './process.ts';

export function forThisTest(server) {
  onTestFinished(() => server.remove());
  return server.start();
}

export function forThisFile(server) {
  beforeAll(() => server.start());
  afterAll(() => server.remove());
  return server;
}

export const ownServer = (flags) => forThisTest(new ServerProcess(flags));
export const sharedServer = (flags) => forThisFile(new ServerProcess(flags));
