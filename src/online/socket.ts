import { io } from 'socket.io-client';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import type { Answer, Payload, ProtocolError, RequestName, Status } from './protocol.ts';

/** A server that takes longer over an answer counts as gone. */
export const TIMEOUT_MS = 10_000;

/** Null where no answer came, so that nobody knows whether the request was carried out. */
export type Outcome<Name extends RequestName> = Result<Answer<Name>, ProtocolError | null>;

/** One WebSocket. Once it is lost, it stays so. */
export interface Socket {
  ask<Name extends RequestName>(name: Name, payload: Payload<Name>): Promise<Outcome<Name>>;
  close(): void;
}

export type SocketEvent =
  | { readonly type: 'opened' | 'lost' }
  /** `isFirst` marks the answer to `attend`, whose frame has the whole log. */
  | { readonly type: 'status'; readonly status: Status; readonly isFirst: boolean };

export type OpenSocket = (report: (event: SocketEvent) => void) => Socket;

/** `server` is the app's address, which may lie below a proxy's path. */
export function socketsTo(server: string): OpenSocket {
  const { origin, pathname } = new URL('socket.io/', server);
  return (report) => {
    const client = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      timeout: TIMEOUT_MS,
    });
    client.on('connect', () => report({ type: 'opened' }));
    client.on('connect_error', () => report({ type: 'lost' }));
    client.on('disconnect', () => report({ type: 'lost' }));
    client.on('update', (status: Status) => report({ type: 'status', status, isFirst: false }));
    return {
      ask: (name, payload) =>
        new Promise((resolve) => {
          client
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
      close: () => void client.off().close(),
    };
  };
}

/** One request on a socket of its own. */
export function askOnce<Name extends RequestName>(
  openSocket: OpenSocket,
  name: Name,
  payload: Payload<Name>,
): Promise<Outcome<Name>> {
  return new Promise((resolve) => {
    const finish = (outcome: Outcome<Name>): void => {
      socket.close();
      resolve(outcome);
    };
    const socket = openSocket(({ type }) => {
      if (type === 'opened') void socket.ask(name, payload).then(finish);
      if (type === 'lost') finish(fail(null));
    });
  });
}
