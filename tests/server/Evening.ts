import { Client, OPEN, seat } from './client.ts';

export const REMATCH = { what: 'rematch' };
export const opens = (count) => ({
  players: [{ name: 'Ann' }, ...Array.from({ length: count }, () => OPEN)],
});

/** Devices that follow `next`, as docs/protocol.md has a client do. */
export class Evening {
  static async of(at, game, setup) {
    return Object.assign(new Evening(), { server: at }, await seat(at, game, setup));
  }

  get status() {
    return this.clients[0].status;
  }

  get wins() {
    return Object.fromEntries(this.status.evening.players.map(({ name, wins }) => [name, wins]));
  }

  async arrive(name) {
    const client = await Client.connect(this.server);
    const { token } = await client.ask('join', { table: this.table, name, wait: true });
    await client.ask('attend', { table: this.table, token, latest: true });
    this.clients.push(client);
    this.tokens.push(token);
    return client;
  }

  /** All but `winner` give up. */
  async end(winner) {
    for (const client of this.clients) {
      const { seats, players } = client.status;
      if (seats.length > 0 && players[seats[0]] !== winner) await client.ask('leave');
    }
    await this.clients[0].until(({ over }) => over);
  }

  async follow() {
    const { next: table } = await this.clients[0].until((status) => status.next);
    for (const [index, client] of this.clients.entries())
      await client.ask('attend', { table, token: this.tokens[index] });
  }

  async agree(proposal) {
    for (const client of this.clients) {
      const { error } = await client.ask('propose', proposal);
      if (error) throw new Error(error.message);
    }
    await this.follow();
  }
}
