import { RANKS, type Model, type Scenario } from 'spieltisch/core';
import { dealing, type Sketch } from '../../../machines/kartentreppe/prepared.ts';
import { DESTROY_COST } from '../../../machines/kartentreppe/rules.ts';
import type { Kartentreppe } from '../../../machines/kartentreppe/types.ts';

/** The guards tell none from one, and one from more. */
const SEVERAL = 2;
const FULL_DRAW_PILE = 27;
/** After two turns. */
const LEFT_TO_DRAW = FULL_DRAW_PILE - 2;

function prepared(
  en: string,
  de: string,
  sketch: Partial<Sketch> & Pick<Sketch, 'staircase'>,
): Scenario<Kartentreppe> {
  return {
    name: { en, de },
    game: dealing({ hands: ['AH KS', 'QD 5C'], drawPile: 'JD 9C 2C', ...sketch }),
  };
}

const model: Model<Kartentreppe> = {
  gestures: () => [{ type: 'reveal' }, { type: 'cover' }],
  starts: [
    {
      name: { en: 'a full deal', de: 'ein ganzes Spiel' },
      setup: { first: 1 },
      allows: (_, { context }) => context.drawPile.length > LEFT_TO_DRAW,
    },
    prepared('one point short', 'ein Punkt fehlt', { staircase: ['7S 7H', 'KC'], scores: [4, 4] }),
    prepared('points for two destroys', 'Punkte für zweimal Zerstören', {
      staircase: ['7S 3H', 'TH'],
      scores: [10, 5],
      drawPile: 'JD',
    }),
    prepared('the last card to draw', 'die letzte Karte zum Ziehen', {
      staircase: ['5S 7H'],
      drawPile: 'JD',
    }),
    prepared('a reshuffle ahead', 'gleich wird gemischt', {
      staircase: ['6S 8S 7H'],
      drawPile: 'JD',
      discardPile: '3D',
    }),
    prepared('the last step', 'die letzte Stufe', {
      staircase: ['', '', '', '', 'AS'],
      scores: [5, 2],
    }),
    ...RANKS.map((rank): Scenario<Kartentreppe> => ({
      ...prepared('the points of each rank', 'die Punkte jedes Werts', {
        hands: [`${rank}H`, '5C'],
        staircase: [`${rank}S`],
      }),
      allows: ({ type }) => type === 'combine',
    })),
  ],
  // In the first turn only, since two more paths from every position would show nothing new.
  unlisted: (snapshot) =>
    snapshot.context.drawPile.length === FULL_DRAW_PILE && !snapshot.hasTag('covered')
      ? [{ type: 'resign' }]
      : [],
  key: ({ context }) => [
    context.mover,
    Math.min(context.scores[context.mover], DESTROY_COST),
    Math.min(context.staircase.flat().length, SEVERAL),
    Math.min(context.drawPile.length, SEVERAL),
    context.discardPile.length > 0,
    context.removedSinceShuffle > 0,
  ],
};

export default model;
