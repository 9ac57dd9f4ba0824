import { and, assertEvent, assign, emit, not, setup } from 'xstate';
import type { Observation, SeenSeat } from '../observation.ts';

type RepeatEvent =
  | { readonly type: 'repeat'; readonly round: number }
  | { readonly type: 'asked'; readonly seen: Observation; readonly seat: number };

/** What the seat bet last, if it can bet that again. */
export function repeatableBet(place: SeenSeat | undefined): number | undefined {
  const isPossible =
    place?.status === 'playing' && place.lastBet > 0 && place.lastBet <= place.chips;
  return isPossible ? place.lastBet : undefined;
}

const types: {
  /** The round after which the bets were to be repeated. */
  context?: { readonly round: number };
  events?: RepeatEvent;
  emitted?: { readonly type: 'play'; readonly move: string };
} = {};

export const repeatMachine = setup({
  types,
  guards: {
    isAskedToPlayOn: ({ context, event }) =>
      event.type === 'asked' &&
      event.seen.online &&
      event.seen.phase === 'result' &&
      event.seen.round === context.round,
    isAskedToBet: ({ context, event }) =>
      event.type === 'asked' &&
      event.seen.phase === 'betting' &&
      event.seen.round === context.round + 1,
    canAffordLastBet: ({ event }) =>
      event.type === 'asked' && repeatableBet(event.seen.seats[event.seat]) !== undefined,
  },
  actions: {
    noteRound: assign(({ event }) => {
      assertEvent(event, 'repeat');
      return { round: event.round };
    }),
    playOn: emit({ type: 'play', move: 'again' }),
    betAsBefore: emit(({ event }) => {
      assertEvent(event, 'asked');
      return { type: 'play', move: `bet ${repeatableBet(event.seen.seats[event.seat])}` };
    }),
  },
}).createMachine({
  id: 'repeat',
  description: 'One tap starts the next round and repeats the bets of everybody at this screen.',
  context: { round: 0 },
  initial: 'byHand',
  on: { repeat: { target: '.repeating', actions: ['noteRound', 'playOn'] } },
  states: {
    byHand: { description: 'Each player decides for themselves.' },
    repeating: {
      description: 'Each seat answers as its turn comes. Who is short of chips bets by hand.',
      on: {
        asked: [
          { guard: 'isAskedToPlayOn', actions: 'playOn' },
          { guard: and(['isAskedToBet', 'canAffordLastBet']), actions: 'betAsBefore' },
          { guard: not('isAskedToBet'), target: 'byHand' },
        ],
      },
    },
  },
});
