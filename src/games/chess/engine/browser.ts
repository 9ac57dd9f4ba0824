import type { StartEngine } from './uci.ts';

/** This code runs in a worker, whose file lies one folder below the app once it is built. */
const APP_FOLDER = import.meta.env.DEV ? '/' : '../';

/** The page runs it, and ends it with this worker or when another is asked for. */
export const startEngine: StartEngine = (onLine, onError) => {
  const { port1: port, port2: forPage } = new MessageChannel();
  const { href } = new URL(`${APP_FOLDER}stockfish/loader.js`, self.location.href);
  self.postMessage({ engine: href }, { transfer: [forPage] });
  port.addEventListener('message', ({ data }) =>
    data instanceof Error ? onError(data) : onLine(String(data)),
  );
  port.start();
  return { send: (command) => port.postMessage(command), stop: () => port.close() };
};
