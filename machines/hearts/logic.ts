import { logged, seedRandom } from 'spieltisch/core';
import type { Card, ChartTypes, Seat, Seated, Setup as AnySetup, Start } from 'spieltisch/core';
import { assertEvent, assign, emit, enqueueActions, setup } from 'xstate';
import { ALL_POINTS, isHeart, lowestClub, pointsOf, sorted } from './cards.ts';
import * as rules from './rules.ts';

export interface Setup extends AnySetup {
  readonly target: number;
  /** The first hand's cards: all of seat 0's, then seat 1's, and so on. */
  readonly deck?: readonly Card[];
}

export type Move = { type: 'pass'; cards: readonly Card[] } | { type: 'play'; card: Card };

export type Entry =
  | { type: 'dealt'; number: number; passBy: number }
  | { type: 'passed'; seat: Seat }
  | { type: 'exchanged'; seat: Seat; passed: readonly Card[]; received: readonly Card[] }
  | { type: 'played'; seat: Seat; card: Card; breaksHearts: boolean }
  | { type: 'took'; seat: Seat; trick: readonly rules.Play[]; points: number }
  | { type: 'shotTheMoon'; seat: Seat }
  | { type: 'scored'; points: readonly number[]; scores: readonly number[] }
  | { type: 'ended'; target: number };

type Event = Start<Setup> | Seated<Move>;
type Args = { readonly context: rules.Position; readonly event: Event };

const types: ChartTypes<rules.Position, Event, Entry> = {};

function playIn({ event }: Args): rules.Play {
  assertEvent(event, 'play');
  return event;
}

function guardFor(duty: keyof typeof rules.DUTIES): (args: Args) => boolean {
  return (args) => {
    const { seat, card } = playIn(args);
    return rules.obeys(rules.DUTIES[duty], args.context, card, args.context.hands[seat] ?? []);
  };
}

/** The guards and actions that the chart names. */
export const logic = setup({
  types,
  guards: {
    passesThreeOwnCards: ({ context, event }) => {
      assertEvent(event, 'pass');
      const held = context.hands[event.seat]?.filter((card) => event.cards.includes(card));
      return held?.length === rules.PASS_SIZE && event.cards.length === rules.PASS_SIZE;
    },
    hasNotPassed: ({ context, event }) => 'seat' in event && !context.passes[event.seat]?.length,
    moverHoldsCard: (args) => {
      const { seat, card } = playIn(args);
      return seat === args.context.mover && Boolean(args.context.hands[seat]?.includes(card));
    },
    opensWithLowestClub: guardFor('lowestClub'),
    leadsNoEarlyHeart: guardFor('noEarlyHeart'),
    followsSuit: guardFor('suitLed'),
    sparesFirstTrick: guardFor('noEarlyPoints'),
    cardsAreKept: ({ context }) => context.passBy === 0,
    allHavePassed: ({ context }) => context.passes.every((cards) => cards.length > 0),
    allHavePlayed: ({ context }) => context.trick.length === context.seats,
    handsAreEmpty: ({ context }) => context.hands.flat().length === 0,
    oneSeatTookAll: ({ context }) => rules.takenOf(context).includes(ALL_POINTS),
    targetIsReached: ({ context }) => Math.max(...rules.scoresOf(context)) >= context.target,
  },
  actions: {
    seatPlayers: assign(({ event }) => {
      assertEvent(event, 'start');
      const { players, target } = event.setup;
      return { seats: players.length, target, random: seedRandom(event.seed) };
    }),
    shuffleAndDeal: assign(({ context, event }) =>
      rules.deal(context, event.type === 'start' ? event.setup.deck : undefined),
    ),
    setCardsAside: assign(({ context, event }) => {
      assertEvent(event, 'pass');
      return { passes: context.passes.with(event.seat, [...event.cards]) };
    }),
    exchangeCards: assign(({ context }) => ({
      hands: context.hands.map((_, seat) =>
        sorted([...rules.keptBy(context, seat), ...rules.receivedBy(context, seat)]),
      ),
    })),
    giveLeadToLowestClub: assign(({ context: { hands, seats } }) => ({
      mover: hands.findIndex((hand) => hand.includes(lowestClub(seats))),
    })),
    playCard: assign((args) => rules.play(args.context, playIn(args))),
    collectTrick: assign(({ context: { tricks, trick } }) => ({
      tricks: [...tricks, trick],
      trick: [],
    })),
    scoreTakenPoints: assign(({ context }) => ({
      sheet: [...context.sheet, rules.takenOf(context)],
    })),
    scoreAllOthers26: assign(({ context }) => ({
      sheet: [...context.sheet, rules.afterMoon(rules.takenOf(context))],
    })),

    logDeal: emit(({ context: { sheet, passBy } }) =>
      logged({ type: 'dealt', number: sheet.length + 1, passBy }),
    ),
    logPass: emit(({ event }) => {
      assertEvent(event, 'pass');
      return logged({ type: 'passed', seat: event.seat });
    }),
    tellEachTheirCards: enqueueActions(({ context, enqueue }) => {
      for (const [seat, passed] of context.passes.entries()) {
        const received = rules.receivedBy(context, seat);
        enqueue.emit({ ...logged({ type: 'exchanged', seat, passed, received }), to: [seat] });
      }
    }),
    logPlay: emit((args) => {
      const { seat, card } = playIn(args);
      const breaksHearts = isHeart(card) && !rules.areHeartsBroken(args.context);
      return logged({ type: 'played', seat, card, breaksHearts });
    }),
    logTrick: emit(({ context: { trick } }) => {
      const points = pointsOf(...rules.cardsOf(trick));
      return logged({ type: 'took', seat: rules.topOf(trick).seat, trick, points });
    }),
    logMoon: emit(({ context }) =>
      logged({ type: 'shotTheMoon', seat: rules.takenOf(context).indexOf(ALL_POINTS) }),
    ),
    logScores: emit(({ context }) =>
      logged({
        type: 'scored',
        points: context.sheet.at(-1) ?? [],
        scores: rules.scoresOf(context),
      }),
    ),
    logEnding: emit(({ context: { target } }) => logged({ type: 'ended', target })),
  },
});
