import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

// How `--watch` starts a server: it loads the games, says so, and waits to be given the port.

const MARK = 'SPIELTISCH_WATCHED';

export interface Handover {
  /** The folder of the built app. */
  readonly root: string;
  /** The port of the server before this one. */
  readonly port?: number;
}

/** Runs this command line once more. Rejects with its complaint if it cannot load the games. */
export function forkServer(): Promise<ChildProcess> {
  const [, program = '', ...args] = process.argv;
  const env = { ...process.env, [MARK]: '1' };
  const server = fork(program, args, { env, stdio: ['ignore', 'inherit', 'pipe', 'ipc'] });
  let complaint = '';
  const note = (chunk: Buffer): void => {
    complaint += chunk.toString();
  };
  server.stderr?.on('data', note);
  return new Promise((loaded, failed) => {
    server.once('close', () => failed(new Error(complaint.trim())));
    server.once('message', () => {
      server.stderr?.off('data', note).pipe(process.stderr, { end: false });
      loaded(server);
    });
  });
}

/** Resolves with the port on which the server listens. */
export async function handOver(server: ChildProcess, handover: Handover): Promise<number> {
  server.send(handover);
  const [port] = await once(server, 'message');
  return Number(port);
}

/** The server's side. Undefined for one that `--watch` has not started. */
export async function awaitHandover(): Promise<Handover | undefined> {
  if (!process.env[MARK] || !process.send) return undefined;
  process.send('loaded');
  const [handover] = await once(process, 'message');
  return handover;
}

/** Resolves when the server is to make way, or the watching process has gone. */
export function reportPort(port: number): Promise<unknown> {
  process.send?.(port);
  return once(process, 'disconnect');
}
