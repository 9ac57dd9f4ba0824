import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** One device's network, as a relay on loopback that can be slow, cut, or silently dead. */
export class Network {
  delayMs = 0;
  #state = 'up';
  #sockets = new Set();
  #webSockets = [];
  #held: (() => void)[] | null = null;

  async start(server) {
    this.relay = createServer((near) => {
      if (this.#state !== 'up') return near.destroy();
      const far = connect(server.port, '127.0.0.1');
      near.on(
        'data',
        (bytes) => bytes.includes('Upgrade: websocket') && this.#webSockets.push(near, far),
      );
      this.#carry(near, far);
      return this.#carry(far, near);
    });
    await once(this.relay.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  #carry(from, to) {
    this.#sockets.add(from.setNoDelay());
    const later = (task) => {
      if (this.#held) this.#held.push(task);
      else if (this.#sockets.has(from)) setTimeout(() => task(), this.delayMs);
    };
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end())).on('error', () => {});
  }

  /** Nothing gets through until `release`. */
  hold() {
    this.#held = [];
  }

  release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const task of held) task();
  }

  /** The open WebSockets swallow everything from now on, as after a phone's sleep. */
  goDead() {
    for (const socket of this.#webSockets) this.#sockets.delete(socket);
  }

  cut() {
    this.#state = 'down';
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#state = 'up';
  }

  reset() {
    this.release();
    this.cut();
    for (const socket of this.#webSockets.splice(0)) socket.destroy();
    this.#sockets.clear();
    this.delayMs = 0;
    this.restore();
  }
}
