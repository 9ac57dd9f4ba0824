import { createServer, type IncomingMessage, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server as SocketServer, type Socket } from 'socket.io';
import type { ServerInfo } from '../online/protocol.ts';
import { Caller } from './Caller.ts';
import { Limits, MAX_FRAME_BYTES } from './limits.ts';
import { describe, warnOnce, type Log } from './log.ts';
import { createMetrics } from './metrics.ts';
import {
  addressAdvice,
  addressOf,
  ADVICE,
  isFromThisMachine,
  isOwnOrigin,
  type Proxies,
} from './proxies.ts';
import { routes } from './routes.ts';
import type { Database } from './store/database.ts';
import { Store } from './store/Store.ts';
import { Tables, type Think } from './Tables.ts';
import { createThinkers } from './thinkers.ts';

/** A phone that has gone to sleep is noticed within the sum of these. */
const HEARTBEAT = { pingInterval: 10_000, pingTimeout: 10_000 };
/** How long the last words get to reach the clients. */
const FAREWELL_MS = 1000;
const FAREWELL_CHECK_MS = 10;

export interface ServerOptions {
  /** The folder of the built app. */
  readonly root: string;
  readonly database: Database;
  readonly log: Log;
  readonly limitsRates: boolean;
  readonly proxies: Proxies;
  readonly hasPublicMetrics: boolean;
  info(this: void): ServerInfo;
}

export interface GameServer {
  /** It is not listening yet. */
  readonly http: Server;
  /** Answers the requests under way, then tells the clients to reconnect. */
  close(): Promise<void>;
}

export function createGameServer({
  root,
  database,
  log,
  limitsRates,
  proxies,
  hasPublicMetrics,
  info,
}: ServerOptions): GameServer {
  const store = new Store(database);
  const thinkers = createThinkers();
  const think: Think = (game, question, signal) =>
    thinkers.think({ game, question, isForPerson: true }, signal).then(
      ({ move }) => ({ move, values: {} }),
      (error: unknown) => {
        if (!signal.aborted) log.error({ game, ...describe(error) }, 'computer failed');
        throw error;
      },
    );
  const tables = new Tables(store, think, log);
  const limits = new Limits(limitsRates);
  const callers = new Map<Socket, Caller>();
  const metrics = createMetrics({ tables: () => tables.size, connections: () => callers.size });
  const advise = warnOnce(log);
  let isClosing = false;

  function mayReadMetrics(request: IncomingMessage): boolean {
    if (hasPublicMetrics || isFromThisMachine(request, proxies)) return true;
    advise(ADVICE.metrics);
    return false;
  }

  function mayConnect(request: IncomingMessage): boolean {
    if (!isOwnOrigin(request, info().address)) {
      advise(ADVICE.foreignOrigin, { origin: request.headers.origin, host: request.headers.host });
      return false;
    }
    const advice = limitsRates && addressAdvice(request, proxies);
    if (advice) advise(advice);
    return !isClosing && limits.allowsConnection(addressOf(request, proxies));
  }

  const checkHealth = (): Promise<void> =>
    isClosing ? Promise.reject(new Error('closing')) : database.check();
  const http = createServer(routes({ root, metrics, mayReadMetrics, checkHealth, info }));
  const io = new SocketServer(http, {
    ...HEARTBEAT,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_FRAME_BYTES,
    allowRequest: (request, decide) => decide(null, mayConnect(request)),
  });

  io.engine.on('connection_error', ({ context }: { context?: { name?: string } }) => {
    if (context?.name === 'TRANSPORT_HANDSHAKE_ERROR') advise(ADVICE.noUpgrade);
  });
  io.engine.on('connection', (line: Socket['conn']) => {
    const address = addressOf(line.request, proxies);
    limits.countConnection(address, 1);
    line.once('close', () => limits.countConnection(address, -1));
  });
  io.on('connection', (socket) => {
    const shared = { tables, limits, metrics, log, isClosing: () => isClosing };
    callers.set(socket, new Caller(socket, addressOf(socket.request, proxies), shared));
    socket.on('disconnect', () => callers.delete(socket));
  });

  async function close(): Promise<void> {
    isClosing = true;
    http.close();
    await Promise.all([...callers.values()].map(({ done }) => done));
    io.emit('restarting', {});
    // Closing the line, not the socket, is what makes a Socket.IO client come back by itself.
    for (const socket of callers.keys()) socket.conn.close();
    const end = performance.now() + FAREWELL_MS;
    while (callers.size > 0 && performance.now() < end) await sleep(FAREWELL_CHECK_MS);
    tables.close();
    await Promise.all([database.close(), thinkers.close()]);
    http.closeAllConnections();
  }

  return { http, close };
}
