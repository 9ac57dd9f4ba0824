import { assertEvent, assign, emit, setup, type SnapshotFrom } from 'xstate';
import {
  logged,
  type ChartTypes,
  type Seat,
  type Seated,
  type Standing,
  type Start,
} from '../core/game.ts';

export const MOST_TAKEN = 3;
const STICKS = 15;

export type Move = { readonly type: 'take'; readonly count: number } | { readonly type: 'resign' };
export type Entry = Seated<Move> | { readonly type: 'ended'; readonly seat: Seat };

export interface Position {
  readonly sticks: number;
  readonly mover: Seat;
  readonly winner: Seat | null;
}

const types: ChartTypes<Position, Start<unknown> | Seated<Move>, Entry> = {};

export function standingOf({ winner }: Position): Standing {
  return { scores: [Number(winner === 0), Number(winner === 1)], winner };
}

export const machine = setup({
  types,
  guards: {
    moverMayTakeSoMany: ({ context, event }) => {
      assertEvent(event, 'take');
      const most = Math.min(MOST_TAKEN, context.sticks);
      return event.seat === context.mover && event.count >= 1 && event.count <= most;
    },
    isPlayer: ({ event }) => 'seat' in event && event.seat < 2,
    noStickIsLeft: ({ context }) => context.sticks === 0,
  },
  actions: {
    takeSticks: assign(({ context, event }) => {
      assertEvent(event, 'take');
      return { sticks: context.sticks - event.count };
    }),
    passTurn: assign({ mover: ({ context }) => 1 - context.mover }),
    moverWins: assign({ winner: ({ context }) => context.mover }),
    otherWins: assign({ winner: ({ event }) => ('seat' in event ? 1 - event.seat : null) }),
    logMove: emit(({ event }) => {
      assertEvent(event, ['take', 'resign']);
      return logged<Entry>(event);
    }),
    logEnding: emit(({ context }) => logged<Entry>({ type: 'ended', seat: context.winner ?? 0 })),
  },
}).createMachine({
  id: 'nim',
  description: 'Two players take sticks. Whoever takes the last one wins.',
  context: { sticks: STICKS, mover: 0, winner: null },
  output: ({ context }) => standingOf(context),
  initial: 'setup',
  states: {
    setup: { description: 'The players enter their names.', on: { start: 'turn' } },
    turn: {
      description: 'The mover takes one, two or three sticks.',
      on: {
        take: {
          guard: 'moverMayTakeSoMany',
          target: 'counting',
          actions: ['takeSticks', 'logMove'],
        },
        resign: { guard: 'isPlayer', target: 'over', actions: ['otherWins', 'logMove'] },
      },
    },
    counting: {
      description: 'The last stick ends the game.',
      always: [
        { guard: 'noStickIsLeft', target: 'over', actions: 'moverWins' },
        { target: 'turn', actions: 'passTurn' },
      ],
    },
    over: { description: 'One player has won.', type: 'final', entry: 'logEnding' },
  },
});

export type Snapshot = SnapshotFrom<typeof machine>;
