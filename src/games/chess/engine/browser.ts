import type { StartEngine } from './uci.ts';

/** This code runs in a worker, whose file lies one folder below the app once it is built. */
const APP_FOLDER = import.meta.env.DEV ? '/' : '../';

export const startEngine: StartEngine = (onLine, onError) => {
  const worker = new Worker(new URL(`${APP_FOLDER}stockfish/loader.js`, self.location.href));
  worker.addEventListener('message', ({ data }) =>
    data instanceof Error ? onError(data) : onLine(String(data)),
  );
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onError(new Error(event.message));
  });
  return { send: (command) => worker.postMessage(command), stop: () => worker.terminate() };
};
