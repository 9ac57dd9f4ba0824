import {
  assertEvent,
  assign,
  emit,
  fromCallback,
  fromPromise,
  sendTo,
  setup,
  stateIn,
} from 'xstate';
import type { Ask } from '../../machines/core/advisor.ts';
import type { Advice } from '../../machines/core/question.ts';
import { required } from '../../machines/core/result.ts';
import type {
  Connect,
  Frame,
  Message,
  Reply,
  Request,
  RequestProblem,
  Update,
} from '../../machines/host/protocol.ts';
import type { TimeSource } from '../../machines/host/time.ts';
import { hintQuestion } from './hint.ts';
import type { GamePage } from './page.ts';
import { bringsLogAnew, show, shownFrame, type Shown } from './stage.ts';

export interface TableInput {
  readonly connect: Connect;
  /** Whether the host is on a server, so that a move is shown ahead of its answer. */
  readonly isRemote?: boolean;
  /** For hints. */
  readonly ask: Ask;
  readonly time: TimeSource;
  readonly pauseBefore?: GamePage['pauseBefore'];
}

export interface Context extends TableInput, Shown {
  /** The host's latest update, which may be ahead of the frame on screen, and when it came. */
  readonly update: Update | null;
  readonly updatedAt: number;
  readonly refusal: RequestProblem | null;
  readonly advice: Advice | null;
  /** The error at which the host stopped, or the latest hint failed. */
  readonly failure: unknown;
}

export type Command =
  | Request
  | { readonly type: 'skip' | 'dismiss' | 'askHint' | 'dropHint' | 'askOlder' | 'keyPressed' };

/** Key presses that lie closer together than this are one run. */
export const KEY_PAUSE_MS = 1000;

const DELAYS = {
  card: 240,
  sentence: 650,
  linger: 1700,
  /** Longer than any double tap. */
  coverGuard: 600,
  askAgain: 1000,
};

const HINT_LIMIT_MS = 800;

const types: {
  context?: Context;
  events?: Command | Message;
  emitted?: Extract<Reply, { type: 'saved' }>;
  input?: TableInput;
  tags?: 'showsMoves' | 'skippable' | 'busy';
} = {};

export function latestUpdate({ update }: Context): Update {
  return required(update, 'an update');
}

/** Whether every person has resigned. The computers' moves are then shown without pauses. */
export function isAbandoned(context: Context): boolean {
  const { players } = latestUpdate(context);
  return shownFrame(context).forfeited !== undefined && players.every(({ bot }) => bot);
}

function beatOf(context: Context): number {
  const {
    upcoming: [next],
    pauseBefore,
  } = context;
  if (isAbandoned(context)) return 0;
  // A frame that brings the log anew begins with an old entry.
  const entry = next?.entries.at(bringsLogAnew(next) ? -1 : 0);
  return entry ? (pauseBefore?.(entry) ?? DELAYS.sentence) : DELAYS.card;
}

/** Whether the log is about to be another one, or is not for whoever has the screen now. */
function isLogChanging(frames: readonly Frame[], { cover }: Update): boolean {
  return frames.some(bringsLogAnew) || (cover?.isCovered === true && cover.log !== undefined);
}

/** The actors, delays, guards and actions that the table's chart names. */
export const logic = setup({
  types,
  actors: {
    link: fromCallback<Request, Context>(({ input, receive, sendBack }) => {
      const link = input.connect(sendBack);
      receive((request) => link.send(request));
      return () => link.close();
    }),
    advisor: fromPromise<Advice, Context>(({ input, signal }) => {
      const question = hintQuestion(latestUpdate(input), shownFrame(input), input.log);
      return input.ask({ ...question, limitMs: HINT_LIMIT_MS }, signal);
    }),
  },
  delays: {
    linger: ({ context }) => (isAbandoned(context) ? 0 : DELAYS.linger),
    coverGuard: DELAYS.coverGuard,
    keyPause: KEY_PAUSE_MS,
    askAgain: DELAYS.askAgain,
    beat: ({ context }) => beatOf(context),
  },
  guards: {
    bringsFrames: ({ event }) => event.type === 'update' && event.frames.length > 0,
    liftsCover: ({ event }) => event.type === 'update' && !event.cover?.isCovered,
    // A stale move is answered by the frames that made it so, and may be an earlier one.
    answersThisMove: ({ event }) => event.type === 'refused' && event.problem.type !== 'stale',
    aRefusalIsShown: ({ context }) => context.refusal !== null,
    allIsShown: ({ context }) => context.upcoming.length === 0,
    moveNeedsAMoment: ({ context }) => {
      const { standing, cover } = latestUpdate(context);
      return shownFrame(context).by !== null && (standing !== null || cover?.isCovered === true);
    },
    gameIsOver: ({ context }) => latestUpdate(context).standing !== null,
    cardsAreCovered: ({ context }) => latestUpdate(context).cover?.isCovered === true,
    screenIsShared: ({ context: { update } }) => Boolean(update?.cover && !update.standing),
    // A computer's answer comes at once, and would overtake a move.
    weAreAwaited: ({ context }) => {
      const { awaited, seats, players } = latestUpdate(context);
      const isOurs = awaited.some((seat) => seats.includes(seat));
      return isOurs && awaited.every((seat) => players[seat]?.bot === undefined);
    },
    logIsWhole: ({ context }) => context.logSince === 0,
    logIsSettled: ({ context }) => !isLogChanging(context.upcoming, latestUpdate(context)),
    changesLog: ({ event }) => event.type === 'update' && isLogChanging(event.frames, event),
    bringsNoPage: ({ event }) => event.type === 'paged' && !event.page,
    pageFits: ({ context, event }) => event.type === 'paged' && event.before === context.logSince,
    isOwnTurn: stateIn({ screen: { open: 'ownTurn' } }),
  },
  actions: {
    noteUpdate: assign(({ context, event }) => {
      assertEvent(event, 'update');
      const upcoming = [...context.upcoming, ...event.frames];
      return { update: event, updatedAt: context.time.now(), upcoming };
    }),
    showNextFrame: assign(({ context }) => ({ ...show(context, 1), refusal: null })),
    showAll: assign(({ context }) => ({ ...show(context, Infinity), refusal: null })),
    noteRefusal: assign(({ event }) => {
      assertEvent(event, 'refused');
      return { refusal: event.problem, sent: null };
    }),
    noteSent: assign(({ context, event }) => {
      assertEvent(event, ['play', 'gesture']);
      const { legal } = latestUpdate(context);
      const action = event.type === 'play' ? event.move : event.gesture;
      const { seat } = legal.find(({ text }) => text === action) ?? legal[0] ?? {};
      return { sent: seat === undefined ? null : { action, seat, legal } };
    }),
    // Its frames were made before hidden cards were switched on or off.
    forgetHistory: assign({ history: ({ context }) => context.trail }),
    forgetRefusal: assign({ refusal: null }),
    noteAdvice: assign((_, advice: Advice) => ({ advice })),
    noteFailure: assign((_, { cause }: { cause: unknown }) => ({ failure: cause })),
    sendMove: sendTo('link', ({ context, event }) => ({
      ...event,
      version: latestUpdate(context).version,
    })),
    askForPage: sendTo('link', ({ context }): Request => ({
      type: 'older',
      before: context.logSince,
    })),
    prependPage: assign(({ context: { log, olderCount }, event }) => {
      assertEvent(event, 'paged');
      const { entries, since } = required(event.page, 'a page');
      return { log: entries.concat(log), logSince: since, olderCount: olderCount + entries.length };
    }),
    askForHand: sendTo('link', { type: 'uncover' } satisfies Request),
    tellHost: sendTo('link', ({ event }) => event),
    handOverSave: emit(({ event }) => {
      assertEvent(event, 'saved');
      return event;
    }),
  },
});
