import { assign, emit, setup, type ActorRefFrom } from 'xstate';
import type { Seat } from '../../machines/core/game.ts';
import { latestVersionBy, type Match } from '../../machines/core/match.ts';
import { awaitedOf, isOver } from '../../machines/core/moment.ts';
import { hasForfeited, humanSeats, isAllowed, legalMoves } from '../../machines/core/moves.ts';
import { moveFor } from '../../machines/core/policy.ts';
import { seatsOf, type Seating } from '../../machines/room/room.ts';

const PATIENCE_MS = 30_000;

/** The people whom another device waits for, and for whom the table has a move. */
export function slowSeats(match: Match, room: Seating, present: readonly Seat[]): Seat[] {
  const sitOut = moveFor(match.game, 'slowPlayer');
  if (!sitOut || isOver(match)) return [];
  const awaited = awaitedOf(match);
  const maySitOut = (seat: Seat): boolean => isAllowed(match, { ...sitOut, seat });
  const hasLeft = (seat: Seat): boolean =>
    !isAllowed(match, { ...moveFor(match.game, 'givingUp'), seat });
  // Whoever the table has moved for, and has a move with which to come back, waits for nobody.
  const sitsOut = (seat: Seat): boolean =>
    hasSatOut(match, [seat]) && legalMoves(match, { seats: [seat] }).length > 0;
  const isWaiting = (seat: Seat): boolean => {
    const own = seatsOf(room, room.places[seat]?.key ?? null);
    if (hasForfeited(match, seat) || own.some((each) => awaited.includes(each))) return false;
    return maySitOut(seat) || !(hasLeft(seat) || sitsOut(seat));
  };
  if (!present.some(isWaiting)) return [];
  return humanSeats(match).filter((seat) => awaited.includes(seat) && maySitOut(seat));
}

/** Whether the latest move for these seats is the one that is made for a slow player. */
export function hasSatOut(match: Match, seats: readonly Seat[]): boolean {
  const sitOut = moveFor(match.game, 'slowPlayer');
  if (!sitOut || seats.length === 0) return false;
  const own = latestVersionBy(match, seats, ({ type }) => type !== sitOut.type);
  return latestVersionBy(match, seats) > own;
}

interface Waiting {
  readonly seats: readonly Seat[];
  /** The version that their latest move led to. */
  readonly ownVersion: number;
}

const types: {
  context?: Waiting & { readonly dueAt: number };
  events?: { readonly type: 'waitsFor' } & Waiting;
  emitted?: { readonly type: 'timeIsUp'; readonly seats: readonly Seat[] };
} = {};

/** Counts down for those who keep a table waiting. */
export const patienceMachine = setup({
  types,
  delays: { patience: PATIENCE_MS },
  guards: {
    nobodyIsSlow: ({ event }) => event.seats.length === 0,
    areStillTheSame: ({ context, event }) =>
      event.ownVersion <= context.ownVersion &&
      event.seats.every((seat) => context.seats.includes(seat)),
  },
  actions: {
    noteSeats: assign(({ event: { seats, ownVersion } }) => ({ seats, ownVersion })),
    setDeadline: assign({ dueAt: () => performance.now() + PATIENCE_MS }),
    announce: emit(({ context }) => ({ type: 'timeIsUp' as const, seats: context.seats })),
  },
}).createMachine({
  id: 'patience',
  context: { seats: [], ownVersion: 0, dueAt: 0 },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nobody is kept waiting.',
      on: { waitsFor: [{ guard: 'nobodyIsSlow' }, { target: 'counting', actions: 'noteSeats' }] },
    },
    counting: {
      description: 'The count starts afresh with each decision, and for each new seat.',
      entry: 'setDeadline',
      after: { patience: { target: 'counting', reenter: true, actions: 'announce' } },
      on: {
        waitsFor: [
          { guard: 'nobodyIsSlow', target: 'idle' },
          { guard: 'areStillTheSame', actions: 'noteSeats' },
          { target: 'counting', reenter: true, actions: 'noteSeats' },
        ],
      },
    },
  },
});

export type Patience = ActorRefFrom<typeof patienceMachine>;
