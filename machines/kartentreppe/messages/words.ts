import { cardWords, type GameWords } from 'spieltisch/core';
import { DESTROY_COST } from '../rules.ts';
import type { Kartentreppe } from '../types.ts';
import { sentences } from './log.ts';
import { reasons } from './reasons.ts';

const en: Partial<GameWords<Kartentreppe>> = {
  entry: sentences.en,
  reason: reasons.en,
  refusal(refusal) {
    const { name } = cardWords.en;
    switch (refusal.type) {
      case 'notAMove':
        return `“${refusal.text}” is not a move. ${en.notation}`;
      case 'notACard':
        return `“${refusal.text}” is not a card. Write rank and suit, such as JH or 10S.`;
      case 'notAColumn':
        return `“${refusal.text}” is not a column. They are numbered 1 to 5.`;
      case 'notInHand':
        return `The ${name(refusal.card)} is not in your hand.`;
      case 'emptyColumn':
        return `Column ${refusal.column} is empty.`;
      case 'noMatch':
        return `The ${name(refusal.card)} and the ${name(refusal.open)} share neither suit nor rank.`;
      case 'alreadyDestroyed':
        return 'You may destroy only one card in a turn.';
      case 'tooFewPoints':
        return `Destroying costs ${DESTROY_COST} points, and you have ${refusal.score}.`;
    }
  },
  move(move) {
    if (move.type === 'resign') return 'Resign';
    if (move.type === 'destroy') return `Destroy the card in column ${move.column}`;
    const card = cardWords.en.name(move.card);
    return move.type === 'discard' ? `Discard ${card}` : `${card} on column ${move.column}`;
  },
  gestures: { cover: 'Cover the cards', reveal: 'Show the cards' },
  notation: 'Moves look like “combine JH 1”, “discard 7S” and “destroy 3”.',
};

const de: Partial<GameWords<Kartentreppe>> = {
  entry: sentences.de,
  reason: reasons.de,
  refusal(refusal) {
    const { name } = cardWords.de;
    switch (refusal.type) {
      case 'notAMove':
        return `„${refusal.text}“ ist kein Zug. ${de.notation}`;
      case 'notACard':
        return `„${refusal.text}“ ist keine Karte. Schreibe den Wert (A, 2–10, J, Q, K) und die Spielfarbe (D = Karo, H = Herz, S = Pik, C = Kreuz), etwa JH.`;
      case 'notAColumn':
        return `„${refusal.text}“ ist keine Spalte. Es gibt die Spalten 1 bis 5.`;
      case 'notInHand':
        return `Du hast die Karte „${name(refusal.card)}“ nicht auf der Hand.`;
      case 'emptyColumn':
        return `Spalte ${refusal.column} ist leer.`;
      case 'noMatch':
        return `${name(refusal.card)} und ${name(refusal.open)} haben weder Spielfarbe noch Wert gemeinsam.`;
      case 'alreadyDestroyed':
        return 'Du darfst pro Zug nur eine Karte zerstören.';
      case 'tooFewPoints':
        return `Zerstören kostet ${DESTROY_COST} Punkte, du hast ${refusal.score}.`;
    }
  },
  move(move) {
    if (move.type === 'resign') return 'Aufgeben';
    if (move.type === 'destroy') return `Karte in Spalte ${move.column} zerstören`;
    const card = cardWords.de.name(move.card);
    return move.type === 'discard' ? `${card} abwerfen` : `${card} auf Spalte ${move.column}`;
  },
  gestures: { cover: 'Karten verdecken', reveal: 'Karten zeigen' },
  notation: 'Züge sehen so aus: „combine JH 1“, „discard 7S“, „destroy 3“.',
};

export const words = { en, de };
