import {
  assertEvent,
  assign,
  emit,
  fromCallback,
  fromPromise,
  setup,
  type AnyEventObject,
} from 'xstate';
import type { Language } from '../../machines/core/language.ts';
import { required } from '../../machines/core/result.ts';
import { isWorthRetrying, type ProtocolError, type RequestName, type Status } from './protocol.ts';
import type { OpenSocket, Socket, SocketEvent, Outcome } from './socket.ts';

export interface PendingMove {
  readonly move: string;
  /** The version at which the player made it. */
  readonly version: number;
}

export interface ConnectionInput {
  readonly openSocket: OpenSocket;
  readonly table: string;
  /** Without one, it watches. */
  readonly token?: string;
  /** Whether the evening's game that is on now is meant. It then stays with that one. */
  readonly latest?: boolean;
  readonly lang: Language;
  /** Whether the player is not looking, as in a hidden tab. */
  isAway?(this: void): boolean;
  /** A move that an earlier connection did not get through. */
  readonly pending?: PendingMove | null;
}

export interface Context extends ConnectionInput {
  readonly socket: Socket | null;
  readonly status: Status | null;
  readonly pending: PendingMove | null;
  /** The version that the pending move was last sent with. */
  readonly sentWith: number;
  /** The tries since the table was last reached. */
  readonly tries: number;
  readonly error: ProtocolError | null;
}

type StatusEvent = Extract<SocketEvent, { type: 'status' }>;

type Event =
  | StatusEvent
  | { readonly type: 'opened'; readonly socket: Socket }
  | { readonly type: 'lost' | 'wake' }
  | ({ readonly type: 'play' } & PendingMove);

export interface Refused {
  readonly type: 'refused';
  readonly error: ProtocolError;
  /** Set where the table moved on while the move waited. The new position then hides the refusal. */
  readonly overtakenBy?: 'sitOut' | 'move';
}

const BACK_OFF = { firstMs: 250, mostMs: 4000 };
const RETRY_MS = 1000;
const PROBE_MS = 3000;

const types: {
  context?: Context;
  events?: Event;
  emitted?: StatusEvent | Refused;
  input?: ConnectionInput;
  tags?: 'delayed';
} = {};

type Ending = AnyEventObject & { output?: Outcome<RequestName> };

/** The error that an invoked request ended with: null for silence, undefined for none. */
export function errorOf({ output }: Ending): ProtocolError | null | undefined {
  return output?.ok === false ? output.problem : undefined;
}

export const outcomeGuards = {
  isGranted: ({ event }: { event: Ending }): boolean => errorOf(event) === undefined,
  isWorthRetrying: ({ event }: { event: Ending }): boolean => {
    const error = errorOf(event);
    return error === null || (error !== undefined && isWorthRetrying(error));
  },
};

export function retryDelay(error?: ProtocolError | null): number {
  return error?.retryAfterMs ?? RETRY_MS;
}

/** The server's words for a limit, which state its wait. */
export function limitIn(error: ProtocolError | null): string | undefined {
  return error?.retryAfterMs === undefined ? undefined : error.message;
}

function overtakenBy({ status, pending }: Context): Refused['overtakenBy'] {
  if (!status || !pending || status.version <= pending.version) return undefined;
  return status.satOut ? 'sitOut' : 'move';
}

/** The actors, delays, guards and actions that the connection's chart names. */
export const logic = setup({
  types,
  actors: {
    socket: fromCallback<Event, Context>(({ input, sendBack }) => {
      const socket = input.openSocket((event) => sendBack({ ...event, socket }));
      return () => socket.close();
    }),
    attend: fromPromise<Outcome<'attend'>, Context>(({ input }) => {
      const { socket, table, latest, status, token, lang, isAway } = input;
      const where = status ? { table: status.table } : { table, latest };
      return required(socket, 'a socket').ask('attend', {
        ...where,
        token,
        screen: true,
        lang,
        away: isAway?.(),
      });
    }),
    play: fromPromise<Outcome<'play'>, Context>(({ input: { socket, pending, sentWith } }) =>
      required(socket, 'a socket').ask('play', {
        move: required(pending, 'a move').move,
        version: sentWith,
      }),
    ),
  },
  delays: {
    probe: PROBE_MS,
    retry: ({ context }) => retryDelay(context.error),
    // At random in part, so that a restarted server is not met by everybody at once.
    backOff: ({ context }) => {
      const longest = Math.min(BACK_OFF.firstMs * 2 ** context.tries, BACK_OFF.mostMs);
      return (context.error?.retryAfterMs ?? 0) + Math.round((longest * (1 + Math.random())) / 2);
    },
  },
  guards: {
    ...outcomeGuards,
    isUnanswered: ({ event }) => errorOf(event) === null,
    isStale: ({ event }) => errorOf(event)?.code === 'stale',
    aMoveIsPending: ({ context }) => context.pending !== null,
    noMoveIsPending: ({ context }) => context.pending === null,
    tableHasMovedOn: ({ context }) => (context.status?.version ?? 0) > context.sentWith,
  },
  actions: {
    noteSocket: assign(({ event }) => {
      assertEvent(event, 'opened');
      return { socket: event.socket };
    }),
    forgetSocket: assign({ socket: null }),
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    forgetTries: assign({ tries: 0 }),
    forgetError: assign({ error: null }),
    // The status says whether the move was made, so a lost answer never makes it twice.
    noteStatus: assign(({ context: { pending }, event }) => {
      assertEvent(event, 'status');
      const isMade = pending !== null && event.status.ownVersion > pending.version;
      return { status: event.status, pending: isMade ? null : pending };
    }),
    tellStatus: emit(({ event }) => {
      assertEvent(event, 'status');
      return { type: event.type, status: event.status, isFirst: event.isFirst };
    }),
    noteMove: assign(({ event }) => {
      assertEvent(event, 'play');
      return { pending: { move: event.move, version: event.version } };
    }),
    takeLatestVersion: assign({ sentWith: ({ context }) => context.status?.version ?? 0 }),
    dropMove: assign({ pending: null }),
    noteError: assign({ error: ({ event }) => errorOf(event) ?? null }),
    tellRefusal: emit(({ context, event }) => ({
      type: 'refused' as const,
      error: required(errorOf(event), 'an error'),
      overtakenBy: overtakenBy(context),
    })),
  },
});
