import { playerWords, seedRandom, type Model, type Scenario } from 'spieltisch/core';
import { assign } from 'xstate';
import { deckFor, sorted } from '../../../machines/hearts/cards.ts';
import { game, type Hearts } from '../../../machines/hearts/game.ts';
import { PASS_SIZE, playsOf } from '../../../machines/hearts/rules.ts';

const SEATS = 4;
const BY_SUIT = sorted(deckFor(SEATS));

/** One way to pass will do, and of the following hand only its deal. */
const allows: Scenario<Hearts>['allows'] = (event, { context }) =>
  event.type === 'play' ||
  (context.sheet.length === 0 &&
    event.seat === context.passes.findIndex((cards) => cards.length === 0) &&
    event.cards.join() === context.hands[event.seat]?.slice(-PASS_SIZE).join());

const afterThreeHands = game.machine.provide({
  actions: {
    seatPlayers: assign(() => ({
      seats: SEATS,
      target: 100,
      random: seedRandom('fourth hand'),
      sheet: Array.from({ length: SEATS - 1 }, () => [13, 6, 4, 3]),
    })),
  },
});

export default {
  starts: [
    ...[3, 4, 5].map((length) => ({
      name: { en: `a hand for ${length}`, de: `eine Runde für ${length}` },
      setup: {
        players: playerWords.en.defaultNames.slice(0, length).map((name) => ({ name })),
        target: 1,
      },
      allows,
    })),
    {
      name: { en: 'a whole suit each', de: 'für alle eine ganze Farbe' },
      setup: { deck: [...BY_SUIT.slice(PASS_SIZE), ...BY_SUIT.slice(0, PASS_SIZE)] },
      moves: ['pass 2D 3D 4D', 'pass 2S 3S 4S', 'pass 2H 3H 4H', 'pass 2C 3C 4C'],
      allows,
    },
    {
      name: { en: 'a hand with no passing', de: 'eine Runde ohne Weitergeben' },
      game: { ...game, machine: afterThreeHands },
      allows: (_, { context }) => context.tricks.length === 0,
    },
  ],
  key: ({ context }) => [
    context.passes.flat().length,
    playsOf(context).length,
    context.sheet.length,
  ],
} satisfies Model<Hearts>;
