import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { openingNames } from '../../src/games/chess/build.ts';
import { connect } from '../../src/games/chess/engine/uci.ts';

/** The product's own engine, out of the build. */
export const engine = connect((onLine, onError) => {
  const worker = new Worker(resolve('dist/cli/stockfish.js'));
  worker.on('message', onLine).on('error', onError).unref();
  return { send: (command) => worker.postMessage(command), stop: () => void worker.terminate() };
});

const names = await openingNames();

export const isNamed = async (fen) => Object.hasOwn(names, fen.split(' ', 2).join(' '));
