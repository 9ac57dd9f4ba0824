import type { Socket } from 'socket.io';
import { LANGUAGES, type Language } from '../../machines/core/language.ts';
import type { RequestName } from '../online/protocol.ts';
import { MAX_OPEN_REQUESTS, type Limits } from './limits.ts';
import { describe, type Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { readPayload } from './payload.ts';
import type { Push } from './push/Push.ts';
import { errorFor, refusal, Refusal, tooFast } from './refusals.ts';
import { REQUESTS } from './requests/index.ts';
import { closeIfUnread, sendUpdate, timeHeartbeat, writeTogether } from './socket.ts';
import type { Store } from './store/Store.ts';
import { Attendee } from './table/Attendee.ts';
import type { SharedTable } from './table/SharedTable.ts';
import type { Tables } from './Tables.ts';

export interface Shared {
  readonly tables: Tables;
  readonly store: Store;
  readonly push: Push;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Log;
  isClosing(): boolean;
}

export interface Visit {
  readonly table: SharedTable;
  readonly attendee: Attendee;
}

export type Acknowledge = (answer: object) => void;

/** These use a table's queue more than once, so later requests wait here to keep their order. */
const LONG_REQUESTS: readonly RequestName[] = ['create', 'join', 'attend', 'propose'];

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function isAcknowledge(value: unknown): value is Acknowledge {
  return typeof value === 'function';
}

function leave(visit: Visit | undefined): void {
  visit?.table.leave(visit.attendee);
}

/** One socket: its language, its delay and the table that it attends. */
export class Client {
  readonly address: string;
  readonly shared: Shared;
  /** Each settles with a request's answer. */
  readonly openRequests = new Set<Promise<void>>();
  language: Language = 'en';
  /** The latest round trip. */
  lagMs = 0;
  visit: Visit | undefined;
  readonly #socket: Socket;
  #longRequest: Promise<unknown> | undefined;

  constructor(socket: Socket, address: string, shared: Shared) {
    this.#socket = socket;
    this.address = address;
    this.shared = shared;
    socket.onAny((name: unknown, ...values: unknown[]) => {
      const request = this.#answer(name, values).then(() => void this.openRequests.delete(request));
      this.openRequests.add(request);
    });
    socket.on('disconnect', () => leave(this.visit));
    // Without a listener, a client that names its request `error` would end the process.
    socket.on('error', () => undefined);
    timeHeartbeat(socket.conn, (ms) => (this.lagMs = ms));
    closeIfUnread(socket.conn);
  }

  get isConnected(): boolean {
    return this.#socket.connected;
  }

  /** A browser's. */
  get origin(): string | undefined {
    return this.#socket.request.headers.origin;
  }

  /** Its first status is sent as the answer, so it arrives before any update. */
  attendee(key: string | null, isScreen: boolean, acknowledge?: Acknowledge): Attendee {
    const socket = this.#socket;
    return new Attendee(key, isScreen, {
      answer: (status) => acknowledge?.(status),
      update: (status) => {
        if (this.openRequests.size > 0) writeTogether(socket.conn);
        sendUpdate(socket.conn, status);
      },
      hangUp: () => socket.conn.close(),
    });
  }

  /** The earlier visit ends only once the new one stands, so that attending again is no absence. */
  begin(visit: Visit): void {
    leave(this.visit);
    this.visit = visit;
    if (!this.isConnected) leave(visit);
  }

  async #answer(name: unknown, values: unknown[]): Promise<void> {
    const last = values.at(-1);
    const acknowledge = isAcknowledge(last) ? last : undefined;
    const request = isRequestName(name) ? name : undefined;
    const finish = this.shared.metrics.timeRequest(request ?? 'unknown');
    try {
      const answer = await this.#handle(
        request,
        acknowledge ? values.slice(0, -1) : values,
        acknowledge,
      );
      if (answer) acknowledge?.(answer);
      finish('ok');
    } catch (thrown) {
      if (!(thrown instanceof Refusal))
        this.shared.log.error({ request, ...describe(thrown) }, 'request failed');
      const error = errorFor(thrown, request, this.language, this.visit?.attendee.isScreen);
      finish(error.code);
      acknowledge?.({ error });
    }
  }

  async #handle(
    name: RequestName | undefined,
    values: readonly unknown[],
    acknowledge?: Acknowledge,
  ): Promise<object | undefined> {
    const waitMs = this.shared.limits.count('requests', this.#socket.id);
    if (name === undefined) throw refusal('badRequest');
    const payload = readPayload(values);
    const language = LANGUAGES.find((code) => 'lang' in payload && payload.lang === code);
    this.language = language ?? this.language;
    if (this.openRequests.size >= MAX_OPEN_REQUESTS) throw tooFast();
    if ((await waitMs) > 0) throw tooFast(await waitMs);
    while (this.#longRequest) await this.#longRequest;
    if (this.shared.isClosing()) throw refusal('unavailable');
    const answer = REQUESTS[name](this, payload, acknowledge);
    const end = (): void => (this.#longRequest = undefined);
    if (LONG_REQUESTS.includes(name)) this.#longRequest = answer.then(end, end);
    return answer;
  }
}
