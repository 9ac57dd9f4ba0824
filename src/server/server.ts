import { createServer, type IncomingMessage, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server as SocketServer, type Socket } from 'socket.io';
import type { ServerInfo } from '../online/protocol.ts';
import { Client } from './Client.ts';
import { Limits, MAX_FRAME_BYTES } from './limits.ts';
import { warnOnce, type Log } from './log.ts';
import { createMetrics } from './metrics.ts';
import {
  addressAdvice,
  addressOf,
  ADVICE,
  isFromThisMachine,
  isOwnOrigin,
  type Proxies,
} from './proxies.ts';
import { Push } from './push/Push.ts';
import { handlers } from './requests/index.ts';
import { routes } from './routes.ts';
import type { Database } from './store/database.ts';
import { Store } from './store/Store.ts';
import { Snapshots } from './table/snapshots.ts';
import { Tables } from './Tables.ts';
import { createThinkers } from './thinkers.ts';

/** A phone that has gone to sleep is noticed within the sum of these. */
const HEARTBEAT = { pingInterval: 10_000, pingTimeout: 10_000 };
/** How long the clients get to receive `restarting` and disconnect. */
const DISCONNECT_WAIT_MS = 1000;
const DISCONNECT_POLL_MS = 10;

export interface ServerOptions {
  /** The folder of the built app. */
  readonly root: string;
  readonly database: Database;
  readonly log: Log;
  /** A hash of all the code that runs a game. */
  codeHashOf(this: void, game: string): string;
  readonly limitsRates: boolean;
  readonly proxies: Proxies;
  readonly hasPublicMetrics: boolean;
  /** The origin that takes the place of the push services. */
  readonly pushStandIn?: string;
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
  codeHashOf,
  limitsRates,
  proxies,
  hasPublicMetrics,
  pushStandIn,
  info,
}: ServerOptions): GameServer {
  const store = new Store(database);
  const thinkers = createThinkers();
  const snapshots = new Snapshots(store, codeHashOf, log);
  const push = new Push(database, log, pushStandIn);
  const tables = new Tables({ store, snapshots, thinkers, log }, push);
  const limits = new Limits(limitsRates);
  const clients = new Map<Socket, Client>();
  const metrics = createMetrics({ tables: () => tables.size, connections: () => clients.size });
  const warn = warnOnce(log);
  let isClosing = false;

  function mayReadMetrics(request: IncomingMessage): boolean {
    if (hasPublicMetrics || isFromThisMachine(request, proxies)) return true;
    warn(ADVICE.metrics);
    return false;
  }

  function mayConnect(request: IncomingMessage): boolean {
    if (!isOwnOrigin(request, info().address)) {
      warn(ADVICE.foreignOrigin, { origin: request.headers.origin, host: request.headers.host });
      return false;
    }
    const advice = limitsRates && addressAdvice(request, proxies);
    if (advice) warn(advice);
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
    if (context?.name === 'TRANSPORT_HANDSHAKE_ERROR') warn(ADVICE.noUpgrade);
  });
  io.engine.on('connection', (raw: Socket['conn']) => {
    const address = addressOf(raw.request, proxies);
    limits.countConnection(address, 1);
    raw.once('close', () => limits.countConnection(address, -1));
  });
  const shared = {
    handlers,
    tables,
    store,
    push,
    limits,
    metrics,
    log,
    isClosing: () => isClosing,
  };
  io.on('connection', (socket) => {
    clients.set(socket, new Client(socket, addressOf(socket.request, proxies), shared));
    socket.on('disconnect', () => clients.delete(socket));
  });

  async function close(): Promise<void> {
    isClosing = true;
    // Those who are about to be disconnected have not gone.
    const sent = push.close();
    http.close();
    await Promise.all([...clients.values()].flatMap(({ openRequests }) => [...openRequests]));
    io.emit('restarting', {});
    // Closing the WebSocket beneath it is what makes a Socket.IO client come back by itself.
    for (const socket of clients.keys()) socket.conn.close();
    const end = performance.now() + DISCONNECT_WAIT_MS;
    while (clients.size > 0 && performance.now() < end) await sleep(DISCONNECT_POLL_MS);
    tables.close();
    await sent;
    await Promise.all([database.close(), thinkers.close()]);
    http.closeAllConnections();
  }

  return { http, close };
}
