import type { Seat } from '../../machines/core/game.ts';
import { linkTo, type Host } from '../../machines/host/host.ts';
import type { Link, Sight, Update } from '../../machines/host/protocol.ts';
import type { Status } from '../online/protocol.ts';

/** A connection, as a table sees it. */
export interface Client {
  /** Null for a spectator. */
  readonly key: string | null;
  readonly isScreen: boolean;
  tell(status: Status): void;
  /** The table is closing under it, so it has to attend anew. */
  drop(): void;
  /** The game cannot be shown to it. */
  fail(error: unknown): void;
}

/** One connection at one table, with its link to the host once the game has begun. */
export class Attendee {
  readonly client: Client;
  #link: Link | undefined;
  #sight: Sight | undefined;

  constructor(client: Client) {
    this.client = client;
  }

  /** All that a status says of the game comes from here. */
  get sight(): Sight | undefined {
    return this.#sight;
  }

  link(host: Host, seats: readonly Seat[], onUpdate: (update: Update) => void): void {
    const access = { seats, isTrusted: false, isScreen: this.client.isScreen, logMoves: 100 };
    this.#link = linkTo(
      host,
      access,
    )((message) => {
      if (message.type === 'fault') this.client.fail(message.error);
      if (message.type !== 'update') return;
      const frame = message.frames.at(-1) ?? this.#sight?.frame;
      this.#sight = frame && { update: message, frame };
      onUpdate(message);
    });
  }

  cover(isCovered: boolean): void {
    this.#link?.send({ type: isCovered ? 'lookAway' : 'uncover' });
  }

  leave(): void {
    this.#link?.close();
  }
}
