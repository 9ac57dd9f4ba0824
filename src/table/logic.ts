import { assertEvent, assign, fromPromise, sendTo, setup } from 'xstate';
import {
  awaitedComputer,
  questionFor,
  type Advice,
  type Question,
} from '../../machines/core/advisor.ts';
import { timeControlOf } from '../../machines/core/clock.ts';
import { hasTag, type Viewer } from '../../machines/core/game.ts';
import type { MoveProblem } from '../../machines/core/match.ts';
import { humanSeats, isComputersMove } from '../../machines/core/people.ts';
import { present } from '../../machines/core/result.ts';
import { referee, type RefereeInput, type Request, type Ruling } from './referee.ts';
import * as stage from './stage.ts';
import type { Clock } from './timekeeper.ts';

export interface TableInput extends RefereeInput {
  readonly ask: (gameId: string, question: Question, signal: AbortSignal) => Promise<Advice>;
}

interface Context extends TableInput, stage.Stage {
  readonly viewer: Viewer;
  readonly clock: Clock | null;
  readonly refusal: MoveProblem | null;
  /** Whether the latest step came from a move that the room has not finished watching. */
  readonly isMoveFresh: boolean;
  readonly computerMove: string;
}

export type Command =
  | Extract<Request, { type: 'play' | 'gesture' }>
  | { readonly type: 'skip' | 'uncover' | 'lookAway' | 'pause' | 'resume' | 'retry' | 'dismiss' };

const DELAYS = {
  card: 240,
  sentence: 650,
  linger: 1700,
  /** Longer than any double tap. */
  coverGuard: 600,
  computer: 600,
};

const types: {
  context?: Context;
  events?: Command | Ruling;
  input?: TableInput;
  tags?: 'takesMoves' | 'skippable' | 'thinking';
} = {};

/** The actors, delays, guards and actions that the table's chart names. */
export const logic = setup({
  types,
  actors: {
    referee,
    computer: fromPromise<Advice, Context>(({ input, signal }) => {
      const { seat, level } = present(awaitedComputer(input.match), 'a computer to move');
      const question = questionFor(input.match, seat, level);
      return input.ask(input.match.game.id, question, signal);
    }),
  },
  delays: {
    ...DELAYS,
    beat: ({ context }) => (stage.isNextBeatLogged(context) ? DELAYS.sentence : DELAYS.card),
  },
  guards: {
    aRefusalIsShown: ({ context }) => context.refusal !== null,
    allIsShown: ({ context }) => context.upcoming.length === 0,
    gameIsOver: ({ context }) => hasTag(context.match.snapshot, 'over'),
    cardsAreCovered: ({ context }) => hasTag(context.match.snapshot, 'covered'),
    screenChangesHands: ({ context }) => stage.changesHands(context.match),
    moveNeedsAMoment: ({ context: { match, isMoveFresh } }) =>
      isMoveFresh && (hasTag(match.snapshot, 'over') || stage.changesHands(match)),
    severalPeoplePlay: ({ context }) => humanSeats(context.match).length > 1,
    computerIsAwaited: ({ context }) => awaitedComputer(context.match) !== undefined,
    gameIsTimed: ({ context }) => timeControlOf(context.match.setup) !== undefined,
    timedGameIsUnderWay: ({ context: { match } }) =>
      timeControlOf(match.setup) !== undefined && match.moves.length > 0 && match.toMove !== null,
    aPersonMayDoThat: ({ context: { match }, event }) => {
      assertEvent(event, 'play');
      return !isComputersMove(match, event.move);
    },
  },
  actions: {
    showFirstBeat: assign(({ context, event }) => {
      assertEvent(event, 'advanced');
      const { steps, byMove } = event;
      return { ...stage.begin(context, steps, byMove), isMoveFresh: byMove, refusal: null };
    }),
    showNextBeat: assign(({ context }) => stage.showNextBeat(context)),
    showAll: assign(({ context }) => stage.showAll(context)),
    showToRightfulViewer: assign({ viewer: ({ context }) => stage.rightfulViewer(context.match) }),
    showToNobody: assign({ viewer: 'nobody', isMoveFresh: false }),
    forgetMove: assign({ isMoveFresh: false }),
    noteRefusal: assign(({ event }) => {
      assertEvent(event, 'refused');
      return { refusal: event.problem };
    }),
    forgetRefusal: assign({ refusal: null }),
    noteClock: assign(({ event }) => {
      assertEvent(event, 'clockChanged');
      return { clock: event.clock };
    }),
    passToReferee: sendTo('referee', ({ event }) => event),
    playComputerMove: sendTo('referee', ({ context }) => ({
      type: 'play',
      move: context.computerMove,
    })),
    revealCards: sendTo('referee', { type: 'gesture', gesture: { type: 'reveal' } }),
    coverCards: sendTo('referee', { type: 'gesture', gesture: { type: 'cover' } }),
    stopClock: sendTo('referee', { type: 'stopClock' }),
    startClock: sendTo('referee', { type: 'startClock' }),
    recordClock: sendTo('referee', { type: 'recordClock' }),
  },
});
