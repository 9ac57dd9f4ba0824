import { RateLimiterMemory } from 'rate-limiter-flexible';

// docs/server.md states these.

const KILOBYTE = 1024;
const MINUTE_S = 60;

export const MAX_REQUEST_KILOBYTES = 16;
export const MAX_REQUEST_BYTES = MAX_REQUEST_KILOBYTES * KILOBYTE;
/** Up to here a request that is too large gets an answer. Beyond, its connection is closed. */
export const MAX_FRAME_BYTES = 1024 * KILOBYTE;
/** A client that lets this much pile up unread is disconnected. */
export const MAX_BACKLOG_BYTES = 256 * KILOBYTE;
/** Requests of one connection that wait for their turn. */
export const MAX_QUEUED_REQUESTS = 1000;
/** The most network delay that a move is given back on the clock. */
export const MAX_LAG_MS = 500;
/** Tables that nobody attends stay in memory for a moment, since a player may be reconnecting. */
export const IDLE_TABLES = { keptMs: 30_000, most: 200 };

const CONNECTIONS_PER_ADDRESS = 200;
const RATES = {
  requests: { points: 30, duration: 1 },
  newTables: { points: 60, duration: 10 * MINUTE_S },
  failedLookUps: { points: 60, duration: 10 * MINUTE_S },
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
  };

  constructor(isOn: boolean) {
    this.#isOn = isOn;
  }

  /** Counts one more, and says whether it is within the rate. */
  async allows(rate: Rate, key: string): Promise<boolean> {
    if (!this.#isOn) return true;
    const { consumedPoints } = await this.#limiters[rate].penalty(key);
    return consumedPoints <= RATES[rate].points;
  }

  async isUsedUp(rate: Rate, key: string): Promise<boolean> {
    return this.#isOn && (await this.#limiters[rate].get(key))?.remainingPoints === 0;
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
