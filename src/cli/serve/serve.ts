import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { messageOf } from '../../../machines/core/result.ts';
import { createLog, errorFields, type Log } from '../../server/log.ts';
import { createGameServer } from '../../server/server.ts';
import type { Database } from '../../server/store/database.ts';
import { NewerSchema } from '../../server/store/schema.ts';
import { DATABASE_FILE, makePrivate } from '../../server/store/sqliteFiles.ts';
import { codeOf, Failure, WrongCall } from '../failure.ts';
import { builtPath, dataFolder } from '../io/folders.ts';
import { paint } from '../io/output.ts';
import { serveWords as words, USUAL_PORT } from '../messages/serve.ts';
import { siteWords } from '../messages/site.ts';
import { loadedModules } from '../setup/load.ts';
import { EVERY_NETWORK, isEveryNetwork, LOOPBACK, sharedUrls, urlOf } from './addresses.ts';
import { codeHashes } from './codeHash.ts';
import { buildOnce } from './site/build.ts';
import { awaitHandover, reportPort, type Handover } from './site/handover.ts';
import { Site } from './site/Site.ts';
import { watch } from './site/watch.ts';

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  readonly share?: boolean;
  readonly publicUrl?: string;
  readonly data?: string;
  readonly database?: string;
  readonly rateLimit: boolean;
  /** The number of proxies, or true for one. */
  readonly trustProxy?: number | true;
  readonly publicMetrics?: boolean;
  readonly pushService?: string;
  readonly logLevel?: string;
  readonly watch?: boolean;
}

/** On a large machine, V8 would let garbage grow to three times the tables' own size. */
const HEAP_GROWTH = '--heap-growing-percent=100';
const RELEASED_APP = builtPath('../web');
const SPARE_PORTS = 20;
/** The last comes when the terminal is closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** The blocks of a QR code are its light parts, whatever the terminal's colours. */
const WHITE_ON_BLACK = '97;40';

async function openDatabase({ database, data }: ServeOptions, log: Log): Promise<Database> {
  if (database !== undefined && data !== undefined) throw new WrongCall(words.oneStore);
  const url = database ?? (data === undefined ? process.env.DATABASE_URL || undefined : undefined);
  if (url !== undefined && !/^postgres(?:ql)?:\/\//.test(url))
    throw new WrongCall(words.notPostgres);
  const folder = resolve(data ?? dataFolder());
  const path = join(folder, DATABASE_FILE);
  try {
    if (url !== undefined)
      return await (await import('../../server/store/postgres.ts')).openPostgres(url);
    const files = makePrivate(folder, folder === dataFolder());
    if (files.length > 0) log.warn({ files }, 'other users can read the seeds in these files');
    return await (await import('../../server/store/sqlite.ts')).openSqlite(path);
  } catch (error) {
    if (error instanceof NewerSchema) throw new Failure(words.newerSchema(error.version));
    // The address may hold a password, so it is not repeated.
    throw new Failure(
      words.noDatabase(url ? 'PostgreSQL' : path, messageOf(error) || String(codeOf(error))),
    );
  }
}

/** With a slash at its end, so that an invitation can follow. */
function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new WrongCall(words.notAUrl);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** It takes the place of the real ones in a test, so it is on this machine. */
function readPushService(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.hostname !== LOOPBACK) throw new WrongCall(words.notOnLoopback);
  return url.origin;
}

/** A port that was asked for is used or refused. The usual one gives way to the next free one. */
async function listen(
  server: Server,
  host: string,
  port: number | undefined,
): Promise<AddressInfo> {
  const first = port ?? USUAL_PORT;
  for (let tried = first; tried <= (port ?? USUAL_PORT + SPARE_PORTS); tried++) {
    try {
      await once(server.listen(tried, host), 'listening');
    } catch (error) {
      if (codeOf(error) === 'EADDRINUSE') continue;
      throw new Failure(words.failed(`${host}:${tried}`, messageOf(error)));
    }
    if (tried !== first) console.error(words.movedOn(first));
    const bound = server.address();
    if (typeof bound === 'object' && bound) return bound;
  }
  throw new Failure(words.taken(first));
}

function greeting(own: string, shared: readonly string[], wantsToShare: boolean): string[] {
  const [address, ...others] = shared;
  if (address === undefined)
    return [words.running(own), wantsToShare ? words.noNetwork : words.howToShare, words.stop];
  const code = renderUnicodeCompact(address, { border: 2 }).split('\n');
  return [
    words.running(own),
    words.shared(address),
    ...(others.length > 0 ? [words.also(others.join(', '))] : []),
    '',
    ...code.map((line) => paint(WHITE_ON_BLACK, line)),
    '',
    words.stop,
  ];
}

/** It keeps listening, since npm passes a Ctrl-C on, and that second one would cut the stop short. */
function stopSignal(): Promise<unknown> {
  return new Promise((stop) => {
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

async function run(options: ServeOptions, handover?: Handover): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const publicUrl = options.publicUrl === undefined ? undefined : readPublicUrl(options.publicUrl);
  const pushStandIn = options.pushService && readPushService(options.pushService);
  // Somebody who watches a terminal wants the address in sight, not a line for every table.
  const isWatched = process.stderr.isTTY || handover !== undefined;
  const log = createLog(options.logLevel ?? (isWatched ? 'warn' : 'info'));
  const modules = [...loadedModules().keys()];
  const site = modules.length > 0 && !handover ? new Site() : undefined;
  let bound: AddressInfo | undefined;
  // Asked each time, since a laptop changes networks.
  const shared = (): string[] => {
    if (publicUrl !== undefined) return [publicUrl];
    return bound ? sharedUrls(bound) : [];
  };
  const server = createGameServer({
    root: handover?.root ?? site?.folder ?? RELEASED_APP,
    database: await openDatabase(options, log),
    log,
    codeHashOf: await codeHashes(),
    limitsRates: options.rateLimit,
    proxies: { trusted: Number(options.trustProxy ?? 0), hasPublicUrl: publicUrl !== undefined },
    hasPublicMetrics: options.publicMetrics ?? false,
    pushStandIn,
    info: () => ({ address: shared()[0] ?? null }),
  });

  const host = options.host || (options.share ? EVERY_NETWORK : LOOPBACK);
  try {
    bound = await listen(server.http, host, handover?.port ?? options.port);
    const own = urlOf(isEveryNetwork(bound.address) ? LOOPBACK : host, bound.port);
    const stopped = stopSignal();
    if (handover?.port === undefined)
      console.log(greeting(own, shared(), options.share ?? false).join('\n'));
    log.info({ port: bound.port }, 'listening');
    if (site) buildOnce(site, modules);
    await (handover ? Promise.race([stopped, reportPort(bound.port)]) : stopped);
    log.info('stopping');
  } finally {
    await server
      .close()
      .catch((error: unknown) => log.error(errorFields(error), 'not stopped cleanly'));
  }
  // A client that does not answer the closing handshake would keep the process for half a minute.
  process.exit();
}

export async function serve(options: ServeOptions): Promise<void> {
  if (!options.watch) return run(options);
  if (loadedModules().size === 0) throw new WrongCall(siteWords.nothingToWatch);
  const handover = await awaitHandover();
  if (handover) return run(options, handover);
  return watch([...loadedModules().keys()], stopSignal());
}
