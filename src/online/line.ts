import { io } from 'socket.io-client';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import type { Answer, Payload, ProtocolError, RequestName, Status } from './protocol.ts';

/** A server that takes longer over an answer counts as gone. */
export const TIMEOUT_MS = 10_000;

/** Null where no answer came, so that nobody knows whether the request was carried out. */
export type Outcome<Name extends RequestName> = Result<Answer<Name>, ProtocolError | null>;

/** One WebSocket. Once it is lost, it stays so. */
export interface Line {
  ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Name>>;
  close(): void;
}

export type LineEvent =
  | { readonly type: 'opened' | 'lost' }
  /** `isFirst` marks the answer to `attend`, whose frame has the whole log. */
  | { readonly type: 'status'; readonly status: Status; readonly isFirst: boolean };

export type Dial = (report: (event: LineEvent) => void) => Line;

/** `server` is the app's address, which may lie below a proxy's path. */
export function dialling(server: string): Dial {
  const { origin, pathname } = new URL('socket.io/', server);
  return (report) => {
    const socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      timeout: TIMEOUT_MS,
    });
    socket.on('connect', () => report({ type: 'opened' }));
    socket.on('connect_error', () => report({ type: 'lost' }));
    socket.on('disconnect', () => report({ type: 'lost' }));
    socket.on('update', (status: Status) => report({ type: 'status', status, isFirst: false }));
    return {
      ask: (name, payload) =>
        new Promise((resolve) => {
          socket
            .timeout(TIMEOUT_MS)
            .emit(
              name,
              payload,
              (
                silence: unknown,
                answer: Answer<typeof name> & Status & { error?: ProtocolError },
              ) => {
                if (silence) return resolve(fail(null));
                if (answer.error) return resolve(fail(answer.error));
                // Here and not after the promise, or the next update could overtake it.
                if (name === 'attend') report({ type: 'status', status: answer, isFirst: true });
                resolve(ok(answer));
              },
            );
        }),
      close: () => void socket.off().close(),
    };
  };
}

/** One request on a line of its own. */
export function askOnce<Name extends RequestName>(
  dial: Dial,
  name: Name,
  payload: Payload<Name>,
): Promise<Outcome<Name>> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome<Name>): void => {
      line.close();
      resolve(outcome);
    };
    const line = dial(({ type }) => {
      if (type === 'opened') void line.ask(name, payload).then(finish);
      if (type === 'lost') finish(fail(null));
    });
  });
}
