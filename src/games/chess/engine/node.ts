import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { StartEngine } from './uci.ts';

export const startEngine: StartEngine = (onLine, onError) => {
  // The build puts `thread.ts` beside this module, as `stockfish.js`.
  const worker = new Worker(join(dirname(fileURLToPath(import.meta.url)), 'stockfish.js'));
  worker.on('message', (line) => onLine(String(line)));
  worker.on('error', onError);
  // A search is kept alive by its time-out. An idle engine must not keep the program from ending.
  worker.unref();
  return { send: (command) => worker.postMessage(command), stop: () => void worker.terminate() };
};
