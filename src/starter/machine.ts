import { logged, type Card, type ChartTypes, type Seat, type Seated } from 'spieltisch/core';
import { and, assign, emit, enqueueActions, setup } from 'xstate';
import { BEST_HAND, LEAST_TO_KNOCK, pointsOf, worthOf } from './rules.ts';
import { deal, discard, EMPTY, handOf, nextSeat, pickUp, score, seatPlayers } from './table.ts';
import type { Begin, Table } from './table.ts';

export type Move =
  | { readonly type: 'draw' }
  | { readonly type: 'take' }
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'knock' }
  | { readonly type: 'ready' };

export type Entry =
  | { readonly type: 'dealt'; readonly round: number; readonly card: Card }
  | { readonly type: 'drew' | 'knocked'; readonly seat: Seat }
  | { readonly type: 'saw' | 'took' | 'discarded'; readonly seat: Seat; readonly card: Card }
  | { readonly type: 'scored'; readonly seat: Seat; readonly points: number };

const types: ChartTypes<Table, Begin | Seated<Move>, Entry> = {};

export const machine = setup({
  types,
  guards: {
    isMover: ({ context, event }) => 'seat' in event && event.seat === context.mover,
    holdsCard: ({ context, event }) => 'card' in event && handOf(context).includes(event.card),
    nobodyHasKnocked: ({ context }) => context.knocker === null,
    isGoodEnough: ({ context }) => worthOf(handOf(context)) >= LEAST_TO_KNOCK,
    hasThirtyOne: ({ context }) => worthOf(handOf(context)) === BEST_HAND,
    knockerIsNext: ({ context }) => nextSeat(context) === context.knocker,
    stockIsEmpty: ({ context }) => context.stock.length === 0,
    wasLastRound: ({ context }) => context.round === context.rounds,
    isLooking: ({ context, event }) => 'seat' in event && context.looking.includes(event.seat),
    allAreReady: ({ context }) => context.looking.length === 0,
  },
  actions: {
    seatPlayers: assign(({ event }) => (event.type === 'start' ? seatPlayers(event) : {})),
    deal: assign(({ context }) => deal(context)),
    draw: assign(({ context }) => pickUp(context, 'stock')),
    take: assign(({ context }) => pickUp(context, 'pile')),
    discard: assign(({ context, event }) => ('card' in event ? discard(context, event.card) : {})),
    knock: assign({ knocker: ({ context }) => context.mover }),
    passTurn: assign({ mover: ({ context }) => nextSeat(context) }),
    score: assign(({ context }) => score(context)),
    noteReady: assign(({ context, event }) => ({
      looking: context.looking.filter((seat) => 'seat' in event && seat !== event.seat),
    })),

    logDeal: enqueueActions(({ context: { round, pile }, enqueue }) => {
      const [card] = pile;
      if (card) enqueue.emit(logged({ type: 'dealt', round, card }));
    }),
    logKnock: emit(({ context }) => logged({ type: 'knocked', seat: context.mover })),
    logDraw: enqueueActions(({ context: { mover: seat, stock }, enqueue }) => {
      const [card] = stock;
      enqueue.emit(logged({ type: 'drew', seat }));
      // With `to`, an entry is private until the game is over.
      if (card) enqueue.emit({ ...logged({ type: 'saw', seat, card }), to: [seat] });
    }),
    logPile: enqueueActions(({ context, enqueue }, type: 'took' | 'discarded') => {
      const [card] = context.pile;
      if (card) enqueue.emit(logged({ type, seat: context.mover, card }));
    }),
    logPoints: enqueueActions(({ context: { hands, knocker }, enqueue }) => {
      for (const [seat, points] of pointsOf(hands, knocker).entries())
        enqueue.emit(logged({ type: 'scored', seat, points }));
    }),
  },
}).createMachine({
  id: 'thirty-one',
  description: 'Collect 31 in one suit, or knock when you think that your hand is the best.',
  context: EMPTY,
  initial: 'setup',
  states: {
    setup: {
      description: 'Two to four players sit down.',
      on: { start: { target: 'round', actions: 'seatPlayers' } },
    },
    round: {
      description: 'Everybody gets three cards, and one more starts the pile.',
      entry: ['deal', 'logDeal'],
      initial: 'turn',
      states: {
        turn: {
          description: 'The mover swaps one card, or knocks.',
          initial: 'choosing',
          states: {
            choosing: {
              description: 'Draw blind from the stock, take the open card, or knock with 21.',
              on: {
                draw: { guard: 'isMover', target: 'discarding', actions: ['logDraw', 'draw'] },
                take: {
                  guard: 'isMover',
                  target: 'discarding',
                  actions: [{ type: 'logPile', params: 'took' }, 'take'],
                },
                knock: {
                  guard: and(['isMover', 'nobodyHasKnocked', 'isGoodEnough']),
                  target: 'done',
                  actions: ['knock', 'logKnock'],
                },
              },
            },
            discarding: {
              description: 'One of the four cards goes face up on the pile.',
              on: {
                discard: {
                  guard: and(['isMover', 'holdsCard']),
                  target: 'done',
                  actions: ['discard', { type: 'logPile', params: 'discarded' }],
                },
              },
            },
            done: { description: 'After a knock, the others have one more turn.', type: 'final' },
          },
          onDone: [
            { guard: 'hasThirtyOne', target: 'showdown' },
            { guard: 'knockerIsNext', target: 'showdown' },
            { guard: 'stockIsEmpty', target: 'showdown' },
            { target: 'turn', reenter: true, actions: 'passTurn' },
          ],
        },
        showdown: {
          description: 'All hands are shown and scored. It goes on when everybody has seen them.',
          entry: ['score', 'logPoints'],
          on: { ready: { guard: 'isLooking', actions: 'noteReady' } },
          always: [
            { guard: and(['allAreReady', 'wasLastRound']), target: '#thirty-one.over' },
            { guard: 'allAreReady', target: '#thirty-one.round', reenter: true },
          ],
        },
      },
    },
    over: { description: 'The most points win.', type: 'final' },
  },
  output: ({ context }) => ({ scores: context.scores }),
});
