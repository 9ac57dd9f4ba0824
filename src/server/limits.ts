import { RateLimiterMemory } from 'rate-limiter-flexible';
import { tooFast } from './refusals.ts';

// docs/server.md states these.

const KILOBYTE = 1024;
const MINUTE_S = 60;

export const MAX_REQUEST_KILOBYTES = 16;
export const MAX_REQUEST_BYTES = MAX_REQUEST_KILOBYTES * KILOBYTE;
/** A request that is too large is refused. One larger than this closes its connection. */
export const MAX_FRAME_BYTES = 1024 * KILOBYTE;
/** A client that lets this much pile up unread is disconnected. */
export const MAX_BACKLOG_BYTES = 256 * KILOBYTE;
/** Requests of one connection that have no answer yet. */
export const MAX_OPEN_REQUESTS = 1000;
/** The most network delay that a move is given back on the clock. */
export const MAX_LAG_MS = 500;
/** Long enough for a page to reload, or for everybody to be back after a restart. */
export const GRACE_MS = 5000;
/** In one evening, computers included. */
export const MAX_PEOPLE = 40;
/** Of one token: its browsers that are sent push messages. */
export const MAX_SUBSCRIPTIONS = 5;
/** A screen's log begins with so many of the latest moves, and older ones come in pages. */
export const LOG_MOVES = 100;
export const LOG_PAGE_MOVES = 500;
/** Tables that nobody attends stay in memory for a moment, since a player may be reconnecting. */
export const IDLE_TABLES = { keptMs: 30_000, most: 200 };

// A class of 100 shares one address.
const CONNECTIONS_PER_ADDRESS = 1000;
const RATES = {
  requests: { points: 30, duration: 1 },
  newTables: { points: 2000, duration: 10 * MINUTE_S },
  failedLookUps: { points: 1000, duration: 10 * MINUTE_S },
  proposals: { points: 10, duration: MINUTE_S },
  reactions: { points: 3, duration: 10 },
};

type Rate = keyof typeof RATES;

/** Counts what each connection and each address does. Switched off, it allows everything. */
export class Limits {
  readonly #isOn: boolean;
  readonly #connections = new Map<string, number>();
  readonly #limiters: Record<Rate, RateLimiterMemory> = {
    requests: new RateLimiterMemory(RATES.requests),
    newTables: new RateLimiterMemory(RATES.newTables),
    failedLookUps: new RateLimiterMemory(RATES.failedLookUps),
    proposals: new RateLimiterMemory(RATES.proposals),
    reactions: new RateLimiterMemory(RATES.reactions),
  };

  constructor(isOn: boolean) {
    this.#isOn = isOn;
  }

  /** Counts one more, and gives the wait in milliseconds if that is beyond the rate. Otherwise 0. */
  async count(rate: Rate, key: string): Promise<number> {
    if (!this.#isOn) return 0;
    const { consumedPoints, msBeforeNext } = await this.#limiters[rate].penalty(key);
    return consumedPoints > RATES[rate].points ? Math.max(1, msBeforeNext) : 0;
  }

  /** Counts one more, and refuses it if that is beyond the rate. */
  async spend(rate: Rate, key: string): Promise<void> {
    const waitMs = await this.count(rate, key);
    if (waitMs > 0) throw tooFast(waitMs);
  }

  /** How long the next one would have to wait. */
  async waitFor(rate: Rate, key: string): Promise<number> {
    const used = this.#isOn ? await this.#limiters[rate].get(key) : null;
    return used?.remainingPoints === 0 ? used.msBeforeNext : 0;
  }

  allowsConnection(address: string): boolean {
    return !this.#isOn || (this.#connections.get(address) ?? 0) < CONNECTIONS_PER_ADDRESS;
  }

  countConnection(address: string, change: 1 | -1): void {
    const count = (this.#connections.get(address) ?? 0) + change;
    if (count > 0) this.#connections.set(address, count);
    else this.#connections.delete(address);
  }
}
