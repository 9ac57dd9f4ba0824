import { fail } from '../../machines/core/result.ts';
import type {
  Connect,
  Message,
  Request,
  RequestProblem,
  Update,
} from '../../machines/host/protocol.ts';
import { timesAfter, type TimeSource } from '../../machines/host/time.ts';
import { bringsLogAnew, logAfter } from '../table/stage.ts';
import { catchUp, type Known } from './catchUp.ts';
import type { Connection } from './machine.ts';
import type { Payload, RequestName } from './protocol.ts';
import type { Outcome } from './socket.ts';

/** Makes a table on a server look to the table's chart like any other host. */
export class RemoteHost {
  readonly connection: Connection;
  readonly #time: TimeSource;
  #latest: (Known & { readonly at: number }) | undefined;
  #receive: ((message: Message) => void) | undefined;
  /** While the link's move is under way, others' moves wait, so that its board takes no second one. */
  #held: Message[] | null = null;
  #move = '';

  /** Give it a connection that has not started yet. */
  constructor(connection: Connection, time: TimeSource) {
    this.connection = connection;
    this.#time = time;
    connection.on('status', ({ status: { view }, isFirst }) => {
      if (view) this.#take(isFirst && this.#latest ? catchUp(this.#latest, view) : view);
      if (connection.getSnapshot().context.pending === null) this.#release();
    });
    connection.on('refused', ({ error }) => {
      this.#release();
      void this.#refuse(error.problem ?? { type: 'notStored' });
    });
  }

  /** The latest update and frame, with as much of the log as has been sent. */
  get known(): Known | undefined {
    return this.#latest;
  }

  readonly connect: Connect = (receive) => {
    this.#receive = receive;
    if (this.#latest) {
      const { update, frame, log, tail, at } = this.#latest;
      const { clock } = update;
      const left = clock && timesAfter(clock.left, clock.running, this.#time.now() - at);
      const frames = [{ ...frame, by: null, entries: log, tail }];
      receive({ ...update, frames, clock: clock && left && { ...clock, left } });
    }
    return {
      send: (request) => this.#send(request),
      close: () => (this.#receive = undefined),
    };
  };

  /** For any request but a move. It fails at once while disconnected. */
  async ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Name>> {
    return this.connection.getSnapshot().context.socket?.ask(name, payload) ?? fail(null);
  }

  /** A gesture stays on this screen, and all else is the server's to decide. */
  #send(request: Request): void {
    if (request.type === 'play') {
      const { move, version = this.#latest?.update.version ?? 0 } = request;
      this.#held = [];
      this.#move = move;
      this.connection.send({ type: 'play', move, version });
    } else if (request.type === 'older') {
      void this.#fetchOlder(request.before);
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

  /** The page is dropped if the log has been replaced meanwhile, since it may be another reader's. */
  async #fetchOlder(before: number): Promise<void> {
    const tail = this.#latest?.tail;
    const outcome = await this.ask('log', { before });
    if (tail !== this.#latest?.tail) return;
    const waitMs = outcome.ok ? undefined : outcome.problem?.retryAfterMs;
    if (waitMs === undefined)
      this.#pass({ type: 'paged', before, page: outcome.ok ? outcome.value : undefined });
    else this.#time.setTimeout(() => void this.#fetchOlder(before), waitMs);
  }

  #take(update: Update): void {
    const before = this.#latest;
    const frame = update.frames.at(-1) ?? before?.frame;
    const log = update.frames.reduce(logAfter, before?.log ?? []);
    const { tail } = update.frames.findLast(bringsLogAnew) ?? before ?? {};
    this.#latest = frame && { update, frame, log, tail, at: this.#time.now() };
    this.#pass(update);
  }

  #pass(message: Message): void {
    if (this.#held) this.#held.push(message);
    else this.#receive?.(message);
  }

  #release(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const message of held) this.#receive?.(message);
  }
}
