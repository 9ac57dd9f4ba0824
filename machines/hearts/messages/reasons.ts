import { formats } from 'spieltisch/core';
import type { Reason } from '../types.ts';

const FACTS = {
  en: {
    onlyCard: 'It is the only card that you may play.',
    shedsQueen: 'Somebody else takes this trick, and the queen with it.',
    ducks: 'It stays under the highest card.',
    discards: 'You get rid of it without taking the trick.',
    takesNothing: 'You play last, and the trick has no points.',
    leadsLowest: 'All that the others hold of this suit is higher.',
    huntsQueen: 'Whoever has the queen must follow, and she is higher than this.',
    passesHighSpade: 'A high spade is likely to cost the queen’s 13 points.',
    emptiesSuit: 'You are then out of a suit.',
  },
  de: {
    onlyCard: 'Eine andere Karte darfst du nicht spielen.',
    shedsQueen: 'Den Stich macht jemand anderes, samt der Dame.',
    ducks: 'Sie bleibt unter der höchsten Karte.',
    discards: 'Du wirst sie los, ohne den Stich zu machen.',
    takesNothing: 'Du spielst zuletzt, und im Stich liegt kein Punkt.',
    leadsLowest: 'Was die anderen von dieser Farbe haben, ist alles höher.',
    huntsQueen: 'Wer die Dame hat, muss bedienen, und sie ist höher als diese Karte.',
    passesHighSpade: 'Ein hohes Pik bringt leicht die 13 Punkte der Dame ein.',
    emptiesSuit: 'Damit bist du in einer Farbe blank.',
  },
};

/** More digits would be sampling noise. */
export function tenths(value: number): number {
  return Number(value.toFixed(1));
}

function en(reason: Reason): string {
  const { percent, number } = formats.en;
  if (reason.type === 'shoots')
    return `Go for all the points: that works in ${percent(reason.chance)} of the deals tried, though wary players stop it more often.`;
  if (reason.type === 'stopsMoon')
    return `Somebody may shoot the moon. With this it works in ${percent(reason.chance)} of the deals tried, and else in up to ${percent(reason.worst)}.`;
  if (reason.type === 'expects')
    return `Expected points this hand: ${number(tenths(reason.points))}.`;
  return FACTS.en[reason.type];
}

function de(reason: Reason): string {
  const { percent, number } = formats.de;
  if (reason.type === 'shoots')
    return `Wag den Durchmarsch: Er gelingt in ${percent(reason.chance)} der probierten Verteilungen, gegen wachsame Gegner seltener.`;
  if (reason.type === 'stopsMoon')
    return `Es droht ein Durchmarsch. So gelingt er in ${percent(reason.chance)} der probierten Verteilungen, sonst in bis zu ${percent(reason.worst)}.`;
  if (reason.type === 'expects')
    return `Erwartete Punkte in dieser Runde: ${number(tenths(reason.points))}.`;
  return FACTS.de[reason.type];
}

export const reasons = { en, de };
