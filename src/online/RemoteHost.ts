import type { EventObject } from 'xstate';
import { fail } from '../../machines/core/result.ts';
import type {
  Connect,
  Frame,
  Message,
  Request,
  RequestProblem,
  Update,
} from '../../machines/host/protocol.ts';
import { timesAfter, type TimeSource } from '../../machines/host/time.ts';
import { logAfter } from '../table/stage.ts';
import type { Outcome } from './line.ts';
import type { Connection } from './machine.ts';
import type { Payload, RequestName } from './protocol.ts';

/** Makes a table on a server look to the table's chart like any other host. */
export class RemoteHost {
  readonly connection: Connection;
  readonly #time: TimeSource;
  #latest: { readonly update: Update; readonly frame: Frame; readonly at: number } | undefined;
  #log: readonly EventObject[] = [];
  #receive: ((message: Message) => void) | undefined;
  /** While the link's move is under way, others' moves wait, so that its board takes no second one. */
  #held: Message[] | null = null;
  #move = '';

  /** Give it a connection that has not started yet. */
  constructor(connection: Connection, time: TimeSource) {
    this.connection = connection;
    this.#time = time;
    connection.on('status', ({ status: { view }, isFirst }) => {
      if (view) this.#take(isFirst ? this.#newsIn(view) : view);
      if (connection.getSnapshot().context.pending === null) this.#release();
    });
    connection.on('refused', ({ error }) => {
      this.#release();
      void this.#refuse(error.problem ?? { type: 'notStored' });
    });
  }

  readonly connect: Connect = (receive) => {
    this.#receive = receive;
    if (this.#latest) {
      const { update, frame, at } = this.#latest;
      const { clock } = update;
      const left = clock && timesAfter(clock.left, clock.running, this.#time.now() - at);
      const frames = [{ ...frame, by: null, entries: this.#log }];
      receive({ ...update, frames, clock: clock && left && { ...clock, left } });
    }
    return {
      send: (request) => this.#send(request),
      close: () => (this.#receive = undefined),
    };
  };

  /** For all that is no move. Without a line it fails at once. */
  async ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Name>> {
    return this.connection.getSnapshot().context.line?.ask(name, payload) ?? fail(null);
  }

  /** A gesture stays on this screen, and all else is the server's to decide. */
  #send(request: Request): void {
    if (request.type === 'play') {
      const { move, version = this.#latest?.update.version ?? 0 } = request;
      this.#held = [];
      this.#move = move;
      this.connection.send({ type: 'play', move, version });
    } else if (
      request.type === 'uncover' ||
      (request.type === 'lookAway' && this.#latest?.update.cover)
    ) {
      void this.ask('cover', { covered: request.type === 'lookAway' });
    }
  }

  /** A move that needs consent becomes a question to the others. */
  async #refuse(problem: RequestProblem): Promise<void> {
    const isAsked = problem.type === 'needsConsent';
    const asked = isAsked
      ? await this.ask('propose', { what: 'move', move: this.#move })
      : undefined;
    const instead = asked?.ok === false ? asked.problem?.problem : undefined;
    this.#receive?.({ type: 'refused', problem: instead ?? problem });
  }

  /** What a fresh start at the table adds to what has been shown. */
  #newsIn(view: Update): Update {
    const [whole] = view.frames;
    const known = whole?.entries.slice(0, this.#log.length);
    if (whole && JSON.stringify(known) !== JSON.stringify(this.#log))
      return { ...view, frames: [{ ...whole, replacesLog: true }] };
    const before = this.#latest?.update;
    const isSame = view.version === before?.version && !view.cover;
    const frames = view.frames.map((frame) => ({
      ...frame,
      entries: frame.entries.slice(this.#log.length),
    }));
    return { ...view, frames: isSame ? [] : frames };
  }

  #take(update: Update): void {
    const frame = update.frames.at(-1) ?? this.#latest?.frame;
    this.#latest = frame && { update, frame, at: this.#time.now() };
    this.#log = update.frames.reduce(logAfter, this.#log);
    if (this.#held) this.#held.push(update);
    else this.#receive?.(update);
  }

  #release(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const message of held) this.#receive?.(message);
  }
}
