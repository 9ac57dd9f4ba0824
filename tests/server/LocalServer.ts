import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { vi } from 'vitest';
import { createGameServer } from '../../src/server/server.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import * as thinkers from '../../src/server/thinkers.ts';
import { forThisFile, forThisTest } from './fixtures.ts';
import { healthOf, metricOf } from './process.ts';

/** The threads exist only in the build. Here a computer takes the first move that it is offered. */
const INSTANT_THINKERS = {
  think: async ({ question }) => ({ move: question.legal[0].text, thoughtMs: 0 }),
  close: async () => {},
};

/**
 * The server inside the test's process, on a free port of loopback. It starts in milliseconds, where
 * a `ServerProcess` takes a second, and it knows the test's games and clock.
 */
class LocalServer {
  /** Its log, over all its restarts. */
  output = '';
  port = 0;
  #running;

  /** Takes the options of `createGameServer`. Without `open`, it has a SQLite file of its own. */
  constructor({ open, ...options } = {}) {
    this.folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
    this.open = open ?? (() => openSqlite(join(this.folder, 'tables.sqlite')));
    this.options = options;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start() {
    const database = await this.open();
    const formatters = { level: (level) => ({ level }) };
    const standIn = vi.spyOn(thinkers, 'createThinkers').mockReturnValue(INSTANT_THINKERS);
    this.#running = createGameServer({
      root: this.folder,
      database,
      log: pino({ formatters }, { write: (line) => (this.output += line) }),
      codeHashOf: () => 'code',
      limitsRates: false,
      proxies: { trusted: 0, hasPublicUrl: false },
      hasPublicMetrics: false,
      info: () => ({ address: null }),
      ...this.options,
    });
    standIn.mockRestore();
    const { http } = this.#running;
    await once(http.listen(this.port, '127.0.0.1'), 'listening');
    this.port = http.address().port;
    return this;
  }

  async stop() {
    await this.#running?.close();
    this.#running = undefined;
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  health() {
    return healthOf(this);
  }

  metric(name) {
    return metricOf(this, name);
  }
}

export const localServer = (options) => forThisTest(new LocalServer(options));
export const sharedLocalServer = (options) => forThisFile(new LocalServer(options));
