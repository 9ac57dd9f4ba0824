import {
  assertEvent,
  assign,
  createActor,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  type AnyEventObject,
} from 'xstate';
import { required } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import { monotonicTime } from '../../table/time.ts';
import { errorOf, outcomeGuards, retryDelay } from '../logic.ts';
import { connectionMachine } from '../machine.ts';
import { isMember, type Payload, type ProtocolError, type Status } from '../protocol.ts';
import { RemoteHost } from '../RemoteHost.ts';
import type { Outcome } from '../socket.ts';
import type { Device } from './device.ts';

export interface VisitInput {
  readonly device: Device;
  /** The evening's code, under which the device keeps its token. */
  readonly table: string;
  /** The table of the game at which it is. Without one it goes to the game that is on now. */
  readonly at?: string;
  readonly token?: string;
  /** Set while the token is a private link's, and not yet this device's own. */
  readonly link?: { readonly replacesSeat: boolean };
}

export interface Context extends VisitInput {
  readonly host?: RemoteHost;
  readonly status?: Status;
  /** A status can overtake the answer that explains it, and so waits for that answer. */
  readonly heldBack?: Status;
  readonly save?: Save;
  readonly error?: ProtocolError | null;
}

type Event =
  | { readonly type: 'status'; readonly status: Status }
  | { readonly type: 'turnedAway'; readonly error: ProtocolError | null }
  | { readonly type: 'join'; readonly name: string }
  /** Another tab of this device has a token that works. */
  | { readonly type: 'seatTaken'; readonly token: string }
  | { readonly type: 'switchSeat' | 'leave' | 'retry' };

type Task = Context & { readonly event: Event };

const types: { context?: Context; events?: Event; input?: VisitInput; tags?: 'shown' } = {};

export const hostOf = ({ host }: Context): RemoteHost => required(host, 'a host');
export const statusOf = ({ status }: Context): Status => required(status, 'a status');

function statusIn(event: Event): Status {
  assertEvent(event, 'status');
  return event.status;
}

function errorIn(event: Event): ProtocolError | null | undefined {
  return event.type === 'turnedAway' ? event.error : errorOf(event);
}

function tokenIn(
  event: AnyEventObject & { token?: string; output?: { token?: string } },
): string | undefined {
  return (event.output ?? event).token;
}

function saveIn({ output }: AnyEventObject & { output?: Outcome<'save'> }): Save | undefined {
  return output?.ok ? output.value.save : undefined;
}

function ask<Name extends 'join' | 'leave'>(
  task: Task,
  name: Name,
  payload: Payload<Name>,
): Promise<Outcome<Name>> {
  const { lang } = task.device.settings(task.table);
  const answer = hostOf(task).ask(name, { ...payload, lang });
  return task.device.sayIfSlow?.(answer) ?? answer;
}

/** Every actor goes by its own name, and is given the context and the event that started it. */
export function invoking<const Name>(src: Name): {
  id: Name;
  src: Name;
  input(this: void, args: { context: Context; event: Event }): Task;
} {
  return { id: src, src, input: ({ context, event }) => ({ ...context, event }) };
}

const leftToDevice = (): void => undefined;

/** The actors, guards and actions that the visit's chart names. */
export const logic = setup({
  types,
  actors: {
    connection: fromCallback<Event, Task>(({ input, sendBack }) => {
      const { connection } = hostOf(input);
      const stopWatching = input.device.watch(connection);
      connection.on('status', ({ status }) => sendBack({ type: 'status', status }));
      connection.subscribe(({ status, context }) => {
        if (status === 'done') sendBack({ type: 'turnedAway', error: context.error });
      });
      connection.start();
      return () => {
        stopWatching?.();
        connection.stop();
      };
    }),
    findToken: fromPromise<{ token?: string }, Task>(
      async ({ input: { device, table, status } }) => ({
        token: await device.findToken(table, status?.waiting === false),
      }),
    ),
    join: fromPromise<Outcome<'join'> & { token: string }, Task>(async ({ input }) => {
      const { device, table, at = table, event } = input;
      assertEvent(event, 'join');
      const { name } = event;
      const token = await device.tokenToJoinWith(table, name, at);
      const payload = { table: at, name, ownToken: token, wait: device.waitsForSeat };
      return { ...(await ask(input, 'join', payload)), token };
    }),
    leave: fromPromise<Outcome<'leave'>, Task>(({ input }) => ask(input, 'leave', {})),
    save: fromPromise<Outcome<'save'>, Task>(async ({ input }) => {
      const answer = await hostOf(input).ask('save', {});
      if (answer.ok) await input.device.keepGame?.(statusOf(input), answer.value.save);
      return answer;
    }),
    keepSeat: fromPromise<void, Task>(({ input }) =>
      input.device.keepSeat(input.table, input.token, input.at),
    ),
    changeCode: fromPromise<void, Task>(({ input }) =>
      input.device.changeCode(statusOf(input), input.token, input.link !== undefined),
    ),
  },
  delays: { retry: ({ context }) => retryDelay(context.error) },
  guards: {
    ...outcomeGuards,
    isRefused: ({ event }) => Boolean(errorOf(event)),
    isConnected: ({ context }) =>
      hostOf(context).connection.getSnapshot().matches({ connected: 'atTable' }),
    isMember: ({ context: { status } }) => status !== undefined && isMember(status),
    hasTokenForGame: ({ context }) => context.status?.waiting === false && Boolean(context.token),
    hasOtherCode: ({ context: { status, table } }) => status !== undefined && status.code !== table,
    isStranger: ({ context }) => !isMember(statusOf(context)),
    holdsSeat: ({ context }) => statusOf(context).seats.length > 0,
    hasOpenSeat: ({ context }) => context.status?.waiting === true,
    hasBegun: ({ context }) => context.status?.waiting === false,
    isOver: ({ context }) => statusOf(context).over,
    isUnderWay: ({ context }) => !statusOf(context).over,
    hasNext: ({ context }) => statusOf(context).next !== undefined,
    linkHoldsSeat: ({ context }) => Boolean(context.status && context.link),
    linkWouldReplaceSeat: ({ context }) => Boolean(context.status && context.link?.replacesSeat),
    isCancelled: ({ event }) => statusIn(event).cancelled === true,
    seatWasFreed: ({ context, event }) =>
      Boolean(context.token) &&
      !context.link &&
      !isMember(statusIn(event)) &&
      statusIn(event).next === undefined,
    serverLacksGame: ({ event }) => errorIn(event)?.ofGame === true,
    linkIsWrong: ({ context, event }) =>
      Boolean(context.link) && errorIn(event)?.code === 'notSeated',
    tokenIsWrong: ({ event }) => errorIn(event)?.code === 'notSeated',
    tokenWasKept: ({ context }) => Boolean(context.token) && !context.link,
    foundToken: ({ event }) => tokenIn(event) !== undefined,
    isOtherToken: ({ context, event }) => !context.link && tokenIn(event) !== context.token,
  },
  actions: {
    createHost: assign(({ context: { device, table, at, token } }) => {
      const where = { table: at ?? table, latest: at === undefined };
      const input = { ...device.settings(where.table, token), ...where, token };
      const host = new RemoteHost(createActor(connectionMachine, { input }), monotonicTime);
      return { host, status: undefined, heldBack: undefined };
    }),
    noteStatus: assign(({ event }) => {
      const status = statusIn(event);
      return { status, at: status.table, heldBack: undefined };
    }),
    holdBack: assign({ heldBack: ({ event }) => statusIn(event) }),
    catchUp: enqueueActions(({ context: { heldBack }, enqueue }) => {
      if (heldBack) enqueue.raise({ type: 'status', status: heldBack });
    }),
    noteSave: assign({ save: ({ event }) => saveIn(event) }),
    noteError: assign({ error: ({ event }) => errorIn(event) }),
    takeToken: assign({ token: ({ event }) => tokenIn(event) }),
    takeCode: assign({ table: ({ context }) => statusOf(context).code }),
    takeNext: assign({ at: ({ context }) => required(context.status?.next, 'a next table') }),
    forgetSave: assign({ save: undefined }),
    forgetLink: assign({ link: undefined }),

    prepareToken: leftToDevice,
    setTokenAside: leftToDevice,
    forgetTable: leftToDevice,
    goHome: leftToDevice,
    tellRefusal: leftToDevice,
    tellSeatFreed: leftToDevice,
    tellNoSeat: leftToDevice,
  },
});
