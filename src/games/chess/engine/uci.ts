import { createQueue } from 'spieltisch/core';
import type { Engine } from '../../../../machines/chess/search.ts';

/** A running Stockfish, in a browser's worker or a thread of Node. */
export interface EngineProcess {
  send(command: string): void;
  stop(): void;
}

export type StartEngine = (
  onLine: (line: string) => void,
  onError: (error: Error) => void,
) => EngineProcess;

/** The longest silence: ample for loading on a slow line. A search reports after each depth. */
const TIMEOUT_MS = 15_000;

/** Starts the engine on first use, and anew after it has failed. One search runs at a time. */
export function connect(start: StartEngine): Engine {
  let process: EngineProcess | undefined;
  let search: { lines: string[]; finish: () => void; fail: (error: Error) => void } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const onError = (error: Error): void => {
    process?.stop();
    process = undefined;
    search?.fail(error);
  };
  const awaitLine = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => onError(new Error('Stockfish did not answer')), TIMEOUT_MS);
  };
  const onLine = (line: string): void => {
    if (!search) return;
    awaitLine();
    search.lines.push(line);
    if (line.startsWith('bestmove')) search.finish();
  };

  const stop = (): void => process?.send('stop');

  const run: Engine = async (commands, signal) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', stop);
    const lines: string[] = [];
    awaitLine();
    try {
      await new Promise<void>((finish, fail) => {
        search = { lines, finish, fail };
        process ??= start(onLine, onError);
        for (const command of commands) process.send(command);
      });
      return lines;
    } finally {
      signal?.removeEventListener('abort', stop);
      clearTimeout(timer);
      search = undefined;
    }
  };
  const inTurn = createQueue();
  return (commands, signal) => inTurn(() => run(commands, signal));
}
