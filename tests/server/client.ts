import { io } from 'socket.io-client';

const TIMEOUT_MS = 30_000;

/** A client written from docs/protocol.md, which shares no code with the app's. */
export class Client {
  /** Every event and answer. */
  heard = [];
  status = null;
  #waiters = new Set();

  constructor(server, options = {}) {
    const defaults = { transports: ['websocket'], forceNew: true, reconnection: false };
    this.socket = io(server.url, { ...defaults, ...options });
    this.socket.onAny((...event) => this.heard.push(event));
    this.socket.on('update', (status) => this.#take(status));
    this.socket.on('disconnect', () => this.#take(this.status));
  }

  static connect(server, options) {
    const client = new Client(server, options);
    return new Promise((resolve, reject) => {
      client.socket.once('connect', () => resolve(client));
      client.socket.once('connect_error', reject).once('disconnect', reject);
    });
  }

  ask(request, ...payload) {
    return new Promise((resolve) => {
      if (!this.socket.connected) return resolve({ error: { code: 'silence' } });
      this.socket.timeout(TIMEOUT_MS).emit(request, ...payload, (silence, answer) => {
        this.heard.push(answer);
        if (request === 'attend' && answer?.table) this.#take(answer);
        resolve(silence ? { error: { code: 'silence' } } : answer);
      });
    });
  }

  /** The error code of a request, or `ok`. */
  async outcome(request, ...payload) {
    return (await this.ask(request, ...payload)).error?.code ?? 'ok';
  }

  play(move) {
    return this.outcome('play', { move, version: this.status.version });
  }

  until(test) {
    return new Promise((resolve, reject) => {
      const look = () => {
        const isReached = this.status && test(this.status);
        if (isReached) resolve(this.status);
        else if (!this.socket.connected) reject(new Error('The connection is closed'));
        else this.#waiters.add(look);
      };
      look();
    });
  }

  close() {
    this.socket.close();
  }

  #take(status) {
    this.status = status;
    const waiters = [...this.#waiters];
    this.#waiters.clear();
    for (const look of waiters) look();
  }
}

export const OPEN = { open: true };
export const DUEL = { players: [{ name: 'Ann' }, OPEN] };

export async function attending(server, payload) {
  const client = await Client.connect(server);
  const { error } = await client.ask('attend', payload);
  if (error) throw new Error(error.code);
  return client;
}

/** A started table with one client for the creator and one for each open seat, spread over the servers. */
export async function seat(servers, game, setup = {}, { screen, hints } = {}) {
  const all = [servers].flat();
  const { players } = { ...DUEL, ...setup };
  const count = 1 + players.filter(({ open }) => open).length;
  const clients = await Promise.all(
    Array.from({ length: count }, (_, index) => Client.connect(all[index % all.length])),
  );
  const { table, token } = await clients[0].ask('create', {
    game,
    setup: { ...DUEL, ...setup },
    hints,
  });
  const tokens = [];
  for (const [index, client] of clients.entries()) {
    const name = `Guest ${index}`;
    tokens.push(index === 0 ? token : (await client.ask('join', { table, name })).token);
    await client.ask('attend', { table, token: tokens[index], screen });
  }
  await Promise.all(clients.map((client) => client.until(({ waiting }) => !waiting)));
  return { table, tokens, clients };
}

/** Makes moves, each by the client whose turn it is, and waits until all have seen each. */
export async function playMoves(clients, moves) {
  for (const move of moves) {
    const mover = clients.find(({ status }) => status.seats.includes(status.toMove));
    const { version, error } = await mover.ask('play', { move, version: mover.status.version });
    if (error) throw new Error(`${move}: ${error.message}`);
    await Promise.all(clients.map((client) => client.until((now) => now.version >= version)));
  }
}

/** A move that lets the game go on, until `patience` moves are made. Then one that ends it. */
export function pickMove({ legal, version }, random, patience = Infinity) {
  const isEnding = (move) => /^(?:resign|quit|leave)\b/.test(move);
  const plain = legal.filter(
    (move) => !isEnding(move) && !/^(?:offer|claim|bet \d{2,})\b/.test(move),
  );
  const ending = version >= patience ? legal.find(isEnding) : undefined;
  return ending ?? plain[random(plain.length)];
}

export function seededRandom(seed) {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}
