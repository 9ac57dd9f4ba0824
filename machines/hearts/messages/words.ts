import { formats, type GameWords } from 'spieltisch/core';
import type { Hearts } from '../types.ts';
import { named, sentences } from './log.ts';
import { reasons, tenths } from './reasons.ts';

export const tagline = {
  en: 'Steer clear of every heart and the queen of spades, or dare to take them all.',
  de: 'Geh jedem Herz und der Pik-Dame aus dem Weg, oder wag es und nimm sie alle.',
};

export const targetLabel = { en: 'Game ends at (points)', de: 'Spielende bei (Punkten)' };

const en: Partial<GameWords<Hearts>> = {
  entry: sentences.en,
  reason: reasons.en,
  guards: {
    passesThreeOwnCards: 'Pass three different cards from your hand.',
    moverHoldsCard: 'That card is not in your hand.',
    opensWithLowestClub: 'The first trick begins with the lowest club.',
    leadsNoEarlyHeart: 'No heart may be led until one has been played.',
    followsSuit: 'You must follow suit.',
    sparesFirstTrick: 'No heart or queen of spades on the first trick.',
  },
  setupFaults: {
    wholeDeck:
      'The deck must hold each card once: all 52 for four players, without 2D for three, and without 2D and 2C for five.',
  },
  move: (move) =>
    move.type === 'pass' ? `Pass ${named('en', move.cards)}` : named('en', [move.card]),
  when: ({ sheet, tricks, mover }) =>
    `Hand ${sheet.length + 1}, ${mover === null ? 'passing' : `trick ${tricks.length + 1}`}`,
  worth: (value) => formats.en.signed(tenths(value)),
  worthIs: 'Points gained on the others',
  notation: 'Moves look like “pass 2C QS AH” and “play 10D”.',
};

const de: Partial<GameWords<Hearts>> = {
  entry: sentences.de,
  reason: reasons.de,
  guards: {
    passesThreeOwnCards: 'Schieb drei verschiedene Karten aus deiner Hand.',
    moverHoldsCard: 'Diese Karte hast du nicht auf der Hand.',
    opensWithLowestClub: 'Der erste Stich beginnt mit dem kleinsten Kreuz.',
    leadsNoEarlyHeart: 'Herz darfst du erst ausspielen, wenn eines gefallen ist.',
    followsSuit: 'Du musst Farbe bedienen.',
    sparesFirstTrick: 'Kein Herz und keine Pik-Dame im ersten Stich.',
  },
  setupFaults: {
    wholeDeck:
      'Das Blatt muss jede Karte einmal enthalten: zu viert alle 52, zu dritt ohne 2D, zu fünft ohne 2D und 2C.',
  },
  move: (move) =>
    move.type === 'pass' ? `${named('de', move.cards)} schieben` : named('de', [move.card]),
  when: ({ sheet, tricks, mover }) =>
    `Runde ${sheet.length + 1}, ${mover === null ? 'Schieben' : `Stich ${tricks.length + 1}`}`,
  worth: (value) => formats.de.signed(tenths(value)),
  worthIs: 'Punkte Vorsprung',
  notation: 'Züge sehen so aus: „pass 2C QS AH“, „play 10D“.',
};

export const measureWords = {
  en: {
    legend: 'Points given away',
    cost: (loss: number): string => `Costs ${formats.en.number(tenths(loss))} points on average.`,
  },
  de: {
    legend: 'Verschenkte Punkte',
    cost: (loss: number): string => `Kostet im Schnitt ${formats.de.number(tenths(loss))} Punkte.`,
  },
};

export const words = { en, de };
