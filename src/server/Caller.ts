import type { Socket } from 'socket.io';
import { GameFault } from '../../machines/core/faults.ts';
import { LANGUAGES } from '../../machines/core/language.ts';
import type { ProtocolError, RequestName } from '../online/protocol.ts';
import { serverWords } from '../text/messages/online.ts';
import {
  MAX_BACKLOG_BYTES,
  MAX_QUEUED_REQUESTS,
  MAX_REQUEST_BYTES,
  MAX_REQUEST_KILOBYTES,
  type Limits,
} from './limits.ts';
import { describe, type Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import { faultRefusal, GameRefusal, Refusal, refusal } from './refusals.ts';
import { REQUESTS } from './requests.ts';
import { Session } from './Session.ts';
import { UnknownOutcome } from './store/database.ts';
import type { Tables } from './Tables.ts';

export interface Shared {
  readonly tables: Tables;
  readonly limits: Limits;
  readonly metrics: Metrics;
  readonly log: Log;
  isClosing(): boolean;
}

type Acknowledge = (answer: object) => void;

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function isAcknowledge(value: unknown): value is Acknowledge {
  return typeof value === 'function';
}

function sizeOf(payload: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(payload));
  } catch {
    // It is nested deeper than the stack.
    return Infinity;
  }
}

function readPayload([payload = {}, ...more]: readonly unknown[]): object {
  if (sizeOf(payload) > MAX_REQUEST_BYTES) {
    throw new Refusal('badRequest', (language) =>
      serverWords[language].tooLarge(MAX_REQUEST_KILOBYTES),
    );
  }
  const fields = payload ?? {};
  if (
    typeof fields !== 'object' ||
    fields.constructor === Buffer ||
    Array.isArray(fields) ||
    more.length > 0
  ) {
    throw refusal('badRequest');
  }
  return fields;
}

/** Takes one socket's requests one after the other, and answers each. */
export class Caller {
  readonly #socket: Socket;
  readonly #shared: Shared;
  readonly #session: Session;
  #acknowledge: Acknowledge | undefined;
  #queued = 0;
  /** Settles when every request so far has its answer. */
  done: Promise<void> = Promise.resolve();

  constructor(socket: Socket, address: string, shared: Shared) {
    this.#socket = socket;
    this.#shared = shared;
    const line = {
      address,
      isOpen: () => socket.connected,
      answer: (status: object) => this.#acknowledge?.(status),
      update: (status: object) => void socket.emit('update', status),
      hangUp: () => socket.conn.close(),
    };
    this.#session = new Session(line, shared.tables, shared.limits);
    socket.onAny((name: unknown, ...values: unknown[]) => this.#receive(name, values));
    socket.on('disconnect', () => this.#session.end());
    // Without a listener, a client that names its request `error` would end the process.
    socket.on('error', () => undefined);
    this.#watchLine();
  }

  /** Times the heartbeat, and cuts off a client that does not read. */
  #watchLine(): void {
    const { conn } = this.#socket;
    let backlog = 0;
    let pingedAt = 0;
    conn.on('flush', () => (backlog = 0));
    conn.on('heartbeat', () => (this.#session.lagMs = performance.now() - pingedAt));
    conn.on('packetCreate', ({ type, data }: { type: string; data?: unknown }) => {
      if (type === 'ping') pingedAt = performance.now();
      if (backlog > MAX_BACKLOG_BYTES) process.nextTick(() => conn.close(true));
      if (typeof data === 'string') backlog += data.length;
    });
  }

  #receive(name: unknown, values: unknown[]): void {
    const last = values.at(-1);
    const acknowledge = isAcknowledge(last) ? last : undefined;
    const label = isRequestName(name) ? name : 'unknown';
    const finish = this.#shared.metrics.timeRequest(label);
    const refuse = (error: unknown): void => {
      const told = this.#errorOf(error, label);
      finish(told.code);
      acknowledge?.({ error: told });
    };
    try {
      const isAllowed = this.#shared.limits.allows('requests', this.#socket.id);
      if (!isRequestName(name)) throw refusal('badRequest');
      const payload = readPayload(acknowledge ? values.slice(0, -1) : values);
      if (this.#queued >= MAX_QUEUED_REQUESTS) throw refusal('tooFast');
      this.#queued++;
      this.done = this.done
        .then(() => this.#handle(name, payload, isAllowed, acknowledge))
        .then(() => finish('ok'), refuse)
        .finally(() => this.#queued--);
    } catch (error) {
      refuse(error);
    }
  }

  async #handle(
    name: RequestName,
    payload: object,
    isAllowed: Promise<boolean>,
    acknowledge?: Acknowledge,
  ): Promise<void> {
    const session = this.#session;
    const language = LANGUAGES.find((code) => 'lang' in payload && payload.lang === code);
    session.language = language ?? session.language;
    if (!(await isAllowed)) throw refusal('tooFast');
    if (this.#shared.isClosing()) throw refusal('unavailable');
    this.#acknowledge = acknowledge;
    const answer = await REQUESTS[name](session, payload);
    if (answer) acknowledge?.(answer);
  }

  #errorOf(error: unknown, request: string): ProtocolError {
    if (!(error instanceof Refusal))
      this.#shared.log.error({ request, ...describe(error) }, 'request failed');
    const unexpected = error instanceof GameFault ? faultRefusal(error) : refusal('unavailable');
    const refused = error instanceof Refusal ? error : unexpected;
    const { code, words, problem } = refused;
    const { language, visit } = this.#session;
    // While an earlier try may yet be stored, a later one cannot be said to have changed nothing.
    const isInDoubt = error instanceof UnknownOutcome || visit?.table.journal.isInDoubt;
    if (code === 'unavailable' && isInDoubt)
      return { code, message: serverWords[language].uncertain, uncertain: true };
    return {
      code,
      message: words(language),
      problem: visit?.attendee.client.isScreen ? problem : undefined,
      ofGame: refused instanceof GameRefusal || undefined,
    };
  }
}
