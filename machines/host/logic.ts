import {
  assertEvent,
  assign,
  emit,
  enqueueActions,
  fromPromise,
  not,
  raise,
  setup,
  stateIn,
} from 'xstate';
import { gesture, toSave, turnsOf, type Match } from '../core/match.ts';
import { isOver } from '../core/moment.ts';
import { playersOf, type Permissions } from '../core/moves.ts';
import { formatMove } from '../core/notation.ts';
import type { Advice } from '../core/question.ts';
import { fail, messageOf, required } from '../core/result.ts';
import { covered, coversMover, holdsMover, permissionsOf, revealed } from './access.ts';
import { attempt, endOf, type Positions } from './attempt.ts';
import { runningSeat, timeOutMove } from './clock.ts';
import { awaitedComputer, questionOf } from './computer.ts';
import * as host from './context.ts';
import type { Access, HostProblem, Reply, Request, RequestProblem } from './protocol.ts';

type FromLink = (Request | { readonly type: 'attach' | 'detach' }) & { readonly link: Access };

/** What the three regions tell each other. */
type Signal =
  | { readonly type: 'moved'; readonly endsPause: boolean }
  | { readonly type: 'computerMoves'; readonly version: number }
  | { readonly type: 'computerRefused'; readonly problem: RequestProblem }
  | { readonly type: 'flagFalls' | 'clockStopped' };

export type HostEvent = FromLink | Signal;

export type Announcement =
  | { readonly type: 'advanced'; readonly positions: Positions; readonly link?: Access | null }
  | { readonly type: 'replied'; readonly link: Access; readonly reply: Reply };

type Context = host.Context<HostEvent>;

const types: {
  context?: Context;
  events?: HostEvent;
  emitted?: Announcement;
  input?: host.HostInput;
} = {};

/** These wait while a move is being stored. A fallen flag need not, since the clock repeats it. */
const MATCH_EVENTS: readonly HostEvent['type'][] = [
  'play',
  'computerMoves',
  'clockStopped',
  'attach',
  'detach',
  'lookAway',
  'uncover',
  'gesture',
  'save',
];

/** Timers overflow after some weeks. The clock looks again well before. */
const LONGEST_WAIT_MS = 3_600_000;
/** For a time-out that could not be stored. */
const RETRY_MS = 1000;

export function refuseAs(type: HostProblem['type']): { type: 'refuse'; params: HostProblem } {
  return { type: 'refuse', params: { type } };
}

function linkOf(event: HostEvent): Access {
  return required('link' in event ? event.link : undefined, 'a link');
}

function attemptMove(
  context: Context,
  permissions: Permissions,
  move: string,
  link: Access | null,
): host.Attempt {
  const { links } = context;
  const keepsSteps = links.some(({ isScreen }) => isScreen);
  const circumstances = { links, keepsSteps, keepsTime: host.keepsTime(context) };
  return { link, outcome: attempt(host.matchNow(context), permissions, move, circumstances) };
}

function outcomeOf({ attempt: latest }: Context): host.Attempt['outcome'] {
  return required(latest, 'an attempt').outcome;
}

function positionsOf(context: Context): Positions {
  const outcome = outcomeOf(context);
  return required(outcome.ok ? outcome.value : undefined, 'an accepted move');
}

/** What a link's request does to the cover or the board, short of a move. */
function afterGesture({ match, links }: Context, event: HostEvent): Match | null {
  const link = linkOf(event);
  switch (event.type) {
    case 'attach':
    case 'lookAway':
      return coversMover(match, link) ? covered(match) : null;
    case 'uncover':
      return holdsMover(match, link) ? revealed(match) : null;
    case 'gesture':
      return holdsMover(match, link) && match.game.gestures?.includes(event.gesture.type)
        ? gesture(match, event.gesture)
        : null;
    default:
      return links.some((other) => coversMover(match, other)) ? null : revealed(match);
  }
}

/** The actors, delays, guards and actions that the host's chart names. */
export const logic = setup({
  types,
  actors: {
    store: fromPromise<void, Context>(async ({ input }) =>
      input.store?.(endOf(positionsOf(input))),
    ),
    advisor: fromPromise<Advice, Context>(async ({ input, signal }) =>
      input.ask(questionOf(input.match, host.computersPace(input).mostMs), signal),
    ),
  },
  delays: {
    timeLeft: ({ context }) => {
      const left = host.moversTime(context);
      return left === 0 ? RETRY_MS : Math.min(left, LONGEST_WAIT_MS);
    },
    restOfPace: ({ context }) => context.dueAt - context.time.now(),
  },
  guards: {
    isStale: ({ context, event }) =>
      'version' in event && event.version !== undefined && event.version !== context.match.version,
    concernsMatch: ({ event }) => MATCH_EVENTS.includes(event.type),
    isRefused: ({ context }) => !outcomeOf(context).ok,
    needsStoring: ({ context }) => context.store !== undefined,

    noTimeIsKept: ({ context }) => !host.keepsTime(context),
    gameIsOver: ({ context }) => isOver(context.match),
    noTurnIsMade: ({ context }) => turnsOf(context.match) === 0,
    opensPaused: ({ context: { clock, match } }) => clock === 'paused' && turnsOf(match) > 0,
    timeIsUp: ({ context }) =>
      host.keepsTime(context) && !isOver(context.match) && host.moversTime(context) === 0,
    isTurnOrEnd: ({ context, event }) =>
      ('endsPause' in event && event.endsPause) || isOver(context.match),
    computerHasFailed: stateIn({ computers: 'failed' }),
    computerIsBack: not(stateIn({ computers: 'failed' })),

    aComputerPlays: ({ context }) => playersOf(context.match).some(({ bot }) => bot),
    noComputerIsAwaited: ({ context }) => awaitedComputer(context.match) === undefined,
    clockIsPaused: stateIn({ clock: 'paused' }),
    pauseIsOver: not(stateIn({ clock: 'paused' })),
    moveIsDue: ({ context }) => context.time.now() >= context.dueAt,
  },
  actions: {
    addLink: assign({ links: ({ context, event }) => [...context.links, linkOf(event)] }),
    dropLink: assign({
      links: ({ context, event }) => context.links.filter((link) => link !== linkOf(event)),
    }),
    tryLinksMove: assign(({ context, event }) => {
      assertEvent(event, 'play');
      const { link, move } = event;
      return { attempt: attemptMove(context, permissionsOf(context.match, link), move, link) };
    }),
    tryComputersMove: assign(({ context }) => {
      const seats = [required(awaitedComputer(context.match), 'a computer to move')];
      return { attempt: attemptMove(context, { seats }, context.answer, null) };
    }),
    tryFlag: assign(({ context }) => {
      // Time runs out under a cover too.
      const match = revealed(context.match) ?? context.match;
      const seat = required(runningSeat(match), 'a seat to move');
      const flag = formatMove(match, { ...timeOutMove(match, seat), seat }, seat);
      return {
        attempt: attemptMove({ ...context, match }, { seats: [seat], mayFlag: true }, flag, null),
      };
    }),
    noteNotStored: assign(({ context }) => ({
      attempt: { link: context.attempt?.link ?? null, outcome: fail({ type: 'notStored' }) },
    })),
    keepMove: enqueueActions(({ context, enqueue }) => {
      const positions = positionsOf(context);
      const match = endOf(positions);
      enqueue.assign({ match, since: null, attempt: null });
      enqueue.emit({ type: 'advanced', positions, link: context.attempt?.link });
      const isTurn = turnsOf(match) > turnsOf(context.match);
      enqueue.raise({ type: 'moved', endsPause: isTurn && !context.attempt?.precedesPause });
    }),
    refuseMove: enqueueActions(({ context, enqueue }) => {
      const { link, outcome } = required(context.attempt, 'an attempt');
      if (outcome.ok) return;
      const { problem } = outcome;
      if (link) enqueue.emit({ type: 'replied', link, reply: { type: 'refused', problem } });
      else enqueue.raise({ type: 'computerRefused', problem });
    }),
    refuse: emit(({ event }, problem: RequestProblem) => ({
      type: 'replied' as const,
      link: linkOf(event),
      reply: { type: 'refused' as const, problem },
    })),
    sendSave: emit(({ context, event }) => ({
      type: 'replied' as const,
      link: linkOf(event),
      reply: { type: 'saved' as const, save: toSave(host.matchNow(context)) },
    })),
    makeGesture: enqueueActions(({ context, event, enqueue }) => {
      const match = afterGesture(context, event);
      if (match) enqueue.assign({ match });
      // A table waits for the answer to `uncover`, whatever came of it.
      if (match || event.type === 'uncover') {
        enqueue.emit({ type: 'advanced', positions: match ? [match] : [] });
      }
    }),
    defer: assign({ deferred: ({ context, event }) => [...context.deferred, event] }),
    takeUpDeferred: enqueueActions(({ context, enqueue }) => {
      if (context.deferred.length > 0) enqueue.assign({ deferred: [] });
      for (const event of context.deferred) enqueue.raise(event);
    }),
    storeTimes: ({ context }) => {
      // Nothing depends on it: the next move stores them again.
      if (host.keepsTime(context)) context.store?.(host.matchNow(context)).catch(() => undefined);
    },

    startClock: assign({ since: ({ context }) => context.time.now() }),
    stopClock: assign({ match: ({ context }) => host.matchNow(context), since: null }),
    notePause: assign({
      attempt: ({ context }) => context.attempt && { ...context.attempt, precedesPause: true },
    }),
    announceStop: raise({ type: 'clockStopped' }),
    announceFlag: raise({ type: 'flagFalls' }),

    setPace: assign({
      dueAt: ({ context }) => context.time.now() + host.computersPace(context).leastMs,
    }),
    noteAnswer: assign((_, { move }: Advice) => ({ answer: move })),
    noteFailure: assign((_, { cause }: { cause: unknown }) => ({ failure: messageOf(cause) })),
    announceMove: raise(({ context }) => ({
      type: 'computerMoves' as const,
      version: context.match.version,
    })),
  },
});
