import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { seededRandom } from '../server/client.ts';
import { seconds, whole } from './timing.ts';

// As the app has them.
const TIMEOUT_MS = 10_000;
const BACK_OFF = { firstMs: 250, mostMs: 4000 };

const CUT_OFF_MS = 90_000;

/** Clients that try to reach their tables as the app does, and then stay until the server ends. */
export class Screens {
  #random = seededRandom(4);
  #sockets = new Set();
  #isTrying = true;
  #start = performance.now();
  #arrivals = [];
  #count;

  /** Each of `visits` is a payload of `attend`. */
  constructor(server, visits) {
    this.#count = visits.length;
    const all = Promise.all(visits.map((visit) => this.#reach(server, visit)));
    /** Resolves when all have arrived, or at the cut-off. */
    this.settled = Promise.race([all, sleep(CUT_OFF_MS, null, { ref: false })]).then(() => {
      this.#isTrying = false;
    });
  }

  get connected() {
    return [...this.#sockets].filter(({ connected }) => connected).length;
  }

  describe() {
    const timeOf = (count) =>
      count <= this.#arrivals.length ? `after ${seconds(this.#arrivals[count - 1])}` : 'never';
    const [first, half, all] = [1, Math.ceil(this.#count / 2), this.#count].map(timeOf);
    const positions = `the first ${first}, half ${half}, all ${all}`;
    if (this.#arrivals.length === this.#count) return positions;
    return `${positions} (${whole(this.#arrivals.length)} at the cut-off, ${seconds(CUT_OFF_MS)})`;
  }

  async #reach(server, visit) {
    for (let tries = 0; ; tries++) {
      const half = Math.min(BACK_OFF.firstMs * 2 ** tries, BACK_OFF.mostMs) / 2;
      await sleep(half + this.#random(half));
      if (!this.#isTrying) return;
      if (await this.#attend(server, visit)) break;
    }
    if (this.#isTrying) this.#arrivals.push(performance.now() - this.#start);
  }

  async #attend({ url }, visit) {
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(url, { ...options, timeout: TIMEOUT_MS });
    this.#sockets.add(socket);
    const answer = await new Promise((resolve) => {
      const giveUp = () => resolve(null);
      const ask = () =>
        socket.timeout(TIMEOUT_MS).emitWithAck('attend', { ...visit, screen: true });
      socket.on('connect', () => void ask().then(resolve, giveUp));
      socket.on('connect_error', giveUp).on('disconnect', giveUp);
    });
    if (answer && !answer.error) return true;
    this.#sockets.delete(socket.close());
    const mayPass = !answer || ['tooFast', 'unavailable'].includes(answer.error.code);
    if (!mayPass) throw new Error(`A client was turned away: ${answer.error.message}`);
    return false;
  }
}
