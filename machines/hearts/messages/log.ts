import { cardWords, formats, type Card, type Language, type Translated } from 'spieltisch/core';
import { ALL_POINTS } from '../cards.ts';
import type { Entry } from '../logic.ts';

type Direction = 'left' | 'right' | 'across' | 'none';

/** The next seat is to a player's left. */
export function directionOf(passBy: number): Direction {
  if (Math.abs(passBy) === 1) return passBy > 0 ? 'left' : 'right';
  return passBy === 0 ? 'none' : 'across';
}

export const passWords = {
  en: { left: 'Pass left', right: 'Pass right', across: 'Pass across', none: 'No passing' },
  de: {
    left: 'Nach links schieben',
    right: 'Nach rechts schieben',
    across: 'Quer schieben',
    none: 'Ohne Schieben',
  },
};

export const pointWords: Translated<(points: number) => string> = {
  en: (points) => (points === 1 ? '1 point' : `${points} points`),
  de: (points) => (points === 1 ? '1 Punkt' : `${points} Punkte`),
};

export function named(language: Language, cards: readonly Card[]): string {
  return formats[language].list(cards.map(cardWords[language].name));
}

function scoreLine(
  { points, scores }: Extract<Entry, { type: 'scored' }>,
  names: readonly string[],
): string {
  return names.map((name, seat) => `${name} ${scores[seat]} (+${points[seat]})`).join(', ');
}

function en(entry: Entry, names: readonly string[]): string {
  const name = 'seat' in entry ? names[entry.seat] : '';
  switch (entry.type) {
    case 'dealt':
      return `Hand ${entry.number} is dealt. ${passWords.en[directionOf(entry.passBy)]}.`;
    case 'passed':
      return `${name} has chosen three cards to pass.`;
    case 'exchanged':
      return `${name} passed the ${named('en', entry.passed)}, and received the ${named('en', entry.received)}.`;
    case 'played':
      return `${name} played the ${named('en', [entry.card])}.${entry.breaksHearts ? ' Hearts are broken.' : ''}`;
    case 'took':
      return `${name} took the trick${entry.points > 0 ? `, with ${pointWords.en(entry.points)}` : ''}.`;
    case 'shotTheMoon':
      return `${name} shot the moon! All others score ${ALL_POINTS}.`;
    case 'scored':
      return `Scores: ${scoreLine(entry, names)}.`;
    case 'ended':
      return `The target of ${entry.target} is reached. The lowest score wins.`;
  }
}

function de(entry: Entry, names: readonly string[]): string {
  const name = 'seat' in entry ? names[entry.seat] : '';
  switch (entry.type) {
    case 'dealt':
      return `Runde ${entry.number} ist ausgeteilt. ${passWords.de[directionOf(entry.passBy)]}.`;
    case 'passed':
      return `${name} hat drei Karten zum Schieben gewählt.`;
    case 'exchanged':
      return `${name} hat ${named('de', entry.passed)} geschoben und ${named('de', entry.received)} erhalten.`;
    case 'played':
      return `${name} hat ${named('de', [entry.card])} gespielt.${entry.breaksHearts ? ' Das erste Herz ist gefallen.' : ''}`;
    case 'took':
      return `${name} hat den Stich gemacht${entry.points > 0 ? `: ${pointWords.de(entry.points)}` : ''}.`;
    case 'shotTheMoon':
      return `${name} hat den Durchmarsch geschafft! Alle anderen bekommen ${ALL_POINTS} Punkte.`;
    case 'scored':
      return `Punktestand: ${scoreLine(entry, names)}.`;
    case 'ended':
      return `Das Spiel ging bis ${pointWords.de(entry.target)}. Die wenigsten Punkte gewinnen.`;
  }
}

export const sentences = { en, de };
