import type { Socket } from 'socket.io';
import { LANGUAGES, type Language } from '../../machines/core/language.ts';
import type { RequestName } from '../online/protocol.ts';
import { MAX_OPEN_REQUESTS, type Limits } from './limits.ts';
import { errorFields, type Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { readPayload } from './payload.ts';
import type { Push } from './push/Push.ts';
import { errorFor, refusal, Refusal, tooFast } from './refusals.ts';
import { closeIfUnread, sendUpdate, timeHeartbeat, writeTogether } from './socket.ts';
import type { Store } from './store/Store.ts';
import { Attendee } from './table/Attendee.ts';
import type { SharedTable } from './table/SharedTable.ts';
import type { Tables } from './Tables.ts';

/** Answers one kind of request, or throws a refusal. */
export type Handler<Fields, Reply> = (
  client: Client,
  fields: Fields,
  acknowledge?: Acknowledge,
) => Promise<Reply>;

/** What all clients of a server share. */
export interface Shared {
  readonly handlers: Readonly<Record<RequestName, Handler<object, object | undefined>>>;
  readonly tables: Tables;
  readonly store: Store;
  readonly push: Push;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Log;
  isClosing(): boolean;
}

export interface AtTable {
  readonly table: SharedTable;
  readonly attendee: Attendee;
}

type Acknowledge = (answer: object) => void;

/** These use a table's queue more than once, so later requests wait here to keep their order. */
const LONG_REQUESTS: readonly RequestName[] = ['create', 'join', 'attend', 'propose'];

function isAcknowledge(value: unknown): value is Acknowledge {
  return typeof value === 'function';
}

function leave(atTable: AtTable | undefined): void {
  atTable?.table.leave(atTable.attendee);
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
  atTable: AtTable | undefined;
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
    socket.on('disconnect', () => leave(this.atTable));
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

  /** It leaves its earlier table only now, so that attending again is no absence. */
  moveTo(atTable: AtTable): void {
    leave(this.atTable);
    this.atTable = atTable;
    if (!this.isConnected) leave(atTable);
  }

  #isRequestName(name: unknown): name is RequestName {
    return typeof name === 'string' && Object.hasOwn(this.shared.handlers, name);
  }

  async #answer(name: unknown, values: unknown[]): Promise<void> {
    const last = values.at(-1);
    const acknowledge = isAcknowledge(last) ? last : undefined;
    const request = this.#isRequestName(name) ? name : undefined;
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
        this.shared.log.error({ request, ...errorFields(thrown) }, 'request failed');
      const error = errorFor(thrown, request, this.language, this.atTable?.attendee.isScreen);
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
    const answer = this.shared.handlers[name](this, payload, acknowledge);
    const end = (): void => (this.#longRequest = undefined);
    if (LONG_REQUESTS.includes(name)) this.#longRequest = answer.then(end, end);
    return answer;
  }
}
