import { DECK, type Card } from 'spieltisch/core';
import { EMPTY_TABLE, pointsOf, type Position } from '../../../../machines/kartentreppe/rules.ts';

type Parts = Pick<Position, 'hands' | 'staircase'> & Partial<Position>;

function unusedIn({ hands, staircase, drawPile = [], collected = [[], []] }: Parts): Card[] {
  const used = new Set([hands, staircase, [drawPile], collected].flat(2));
  return DECK.filter((card) => !used.has(card));
}

function positionOf(parts: Parts): Position {
  const [own, other] = parts.collected ?? EMPTY_TABLE.collected;
  return { ...EMPTY_TABLE, scores: [pointsOf(own), pointsOf(other)], ...parts };
}

function withRestToDraw(parts: Parts): Position {
  return positionOf({ ...parts, drawPile: [...(parts.drawPile ?? []), ...unusedIn(parts)] });
}

const BEHIND: readonly Card[] = ['KD', 'KH', 'JH', '7H', '5D', '5S'];
const AHEAD: readonly Card[] = ['QD', 'QH', 'TH', 'TS', 'KC', '8C'];

const STALLING: Parts = {
  hands: [
    ['2D', '4D', '6H', '8H', '9D'],
    ['3D', '4H', '6D', '8D', '9H'],
  ],
  staircase: [['2S', 'JC'], ['AS'], [], ['7C'], []],
  collected: [AHEAD, BEHIND],
  drawPile: ['3H'],
};

export const SCENES: Readonly<Record<string, Position>> = {
  // Both hands are red and the staircase is black, so that the computer has one move each time.
  opening: withRestToDraw({
    hands: [
      ['JH', '9D', '8D', '8H', 'JD'],
      ['4D', 'AH', '6H', 'TH', 'QD'],
    ],
    staircase: [
      ['3C', '8S', '5S', '9S', '7H'],
      ['AS', '6C', 'KC', '4S'],
      ['2D', '6S', '5C'],
      ['TS', '3S'],
      ['2C'],
    ],
    drawPile: ['4H', '3D', '7D', '6D', '5H', '2H'],
  }),
  clearing: withRestToDraw({
    hands: [
      ['2D', '4D', '6H', '9S', '3C'],
      ['3D', '4H', '6D', '8D', '9H'],
    ],
    staircase: [['QS'], [], [], [], []],
    collected: [BEHIND, AHEAD],
    removedSinceShuffle: 1,
  }),
  stalling: positionOf({ ...STALLING, discardPile: unusedIn(STALLING) }),
};
