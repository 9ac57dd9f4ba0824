import { formats, type GameWords, type Translated } from 'spieltisch/core';
import { parseMove, type PlainMove } from '../notation.ts';
import { activeHandOf, type Observation } from '../observation.ts';
import type { SetupFault } from '../setup.ts';
import type { Blackjack } from '../types.ts';
import { brief, chips, sentences } from './log.ts';

export const moveNames: Translated<Record<PlainMove, string>> = {
  en: {
    leave: 'Leave the table',
    insure: 'Insure',
    decline: 'No insurance',
    hit: 'Hit',
    stand: 'Stand',
    double: 'Double',
    split: 'Split',
    surrender: 'Surrender',
    again: 'Next round',
    quit: 'End the game',
    sitout: 'Sit out',
    sitin: 'Join in again',
  },
  de: {
    leave: 'Tisch verlassen',
    insure: 'Versichern',
    decline: 'Nicht versichern',
    hit: 'Karte',
    stand: 'Halten',
    double: 'Verdoppeln',
    split: 'Teilen',
    surrender: 'Aufgeben',
    again: 'Nächste Runde',
    quit: 'Spiel beenden',
    sitout: 'Aussetzen',
    sitin: 'Wieder mitspielen',
  },
};

/** The advisor's values are shares of a bet. */
function inChips(value: number, seen: Observation, text: string): number {
  const move = parseMove(text);
  return (
    Math.abs(value) *
    (move.ok && move.value.type === 'bet' ? move.value.chips : (activeHandOf(seen)?.bet ?? 0))
  );
}

const ENGLISH_WAITS = {
  bet: 'a bet: “bet 10” or “leave”',
  insurance: 'an answer on insurance: “insure” or “decline”',
  hand: 'a decision on the hand, such as “hit” or “stand”',
  again: '“again” or “quit”',
};

const GERMAN_WAITS = {
  bet: 'einen Einsatz: „bet 10“ oder „leave“',
  insurance: 'die Antwort zur Versicherung: „insure“ oder „decline“',
  hand: 'eine Entscheidung zur Hand, etwa „hit“ oder „stand“',
  again: '„again“ oder „quit“',
};

const en: GameWords<Blackjack> = {
  entry: sentences.en,
  brief: (entry) => brief(entry, 'en'),
  refusal(refusal) {
    switch (refusal.type) {
      case 'notAMove':
        return `“${refusal.text}” is not a move. ${en.notation}`;
      case 'betNotANumber':
        return refusal.text
          ? `A bet must be a number, not “${refusal.text}”.`
          : 'A bet needs a number of chips.';
      case 'betNotWhole':
        return `A bet must be whole chips, with no point or comma, not “${refusal.text}”.`;
      case 'betTooLow':
        return 'A bet must be at least 1 chip.';
      case 'betTooHigh':
        return `You have only ${chips.en(refusal.chips)} to bet.`;
      case 'notNow':
        return `Not now. The table is waiting for ${ENGLISH_WAITS[refusal.awaited]}.`;
      case 'tooFewChips':
        return `That takes a second stake of ${chips.en(refusal.needed)}, and you have ${formats.en.number(refusal.chips)}.`;
      case 'tooManyHands':
        return refusal.maxHands === 1
          ? 'Splitting is not allowed at this table.'
          : `This table allows at most ${refusal.maxHands} hands.`;
      case 'doubleTooLate':
        return 'You may double only on the first two cards.';
      case 'noDoubleAfterSplit':
        return 'You cannot double after a split at this table.';
      case 'doubleOnlyOn':
        return `At this table you may double only on a hard ${refusal.totals.replace('-', ' to ')}.`;
      case 'notAPair':
        return 'Only two cards of equal value can be split.';
      case 'noSurrender':
        return 'Surrender is not allowed at this table.';
      case 'surrenderTooLate':
        return 'You may surrender only as your first decision, and not after a split.';
    }
  },
  move: (move) => (move.type === 'bet' ? `Bet ${chips.en(move.chips)}` : moveNames.en[move.type]),
  when: ({ round }) => `Round ${round}`,
  worth: (value, seen, move) =>
    value === 0
      ? 'nothing won or lost'
      : `${formats.en.rounded(inChips(value, seen, move))} chips ${value < 0 ? 'lost' : 'won'}`,
  worthIs: 'On average',
  setupFaults: {
    wholeTenths: 'A player’s chips may have at most one decimal place.',
    penetration: 'The rule “penetration” must be 0, or from 0.25 to 0.9.',
    cardsInShoe: 'The field “setup.cards” has a card more often than the shoe holds it.',
  } satisfies Record<SetupFault, string>,
  notation:
    'The moves are bet N, leave, insure, decline, hit, stand, double, split, surrender, again and quit.',
};

const de: GameWords<Blackjack> = {
  entry: sentences.de,
  brief: (entry) => brief(entry, 'de'),
  refusal(refusal) {
    switch (refusal.type) {
      case 'notAMove':
        return `„${refusal.text}“ ist kein Zug. ${de.notation}`;
      case 'betNotANumber':
        return refusal.text
          ? `Der Einsatz muss eine Zahl sein, nicht „${refusal.text}“.`
          : 'Gib an, wie viele Chips du setzt.';
      case 'betNotWhole':
        return `Gesetzt werden ganze Chips, ohne Punkt oder Komma, nicht „${refusal.text}“.`;
      case 'betTooLow':
        return 'Du musst mindestens 1 Chip setzen.';
      case 'betTooHigh':
        return `Du hast nur ${chips.de(refusal.chips)}.`;
      case 'notNow':
        return `Das geht gerade nicht. Der Tisch wartet auf ${GERMAN_WAITS[refusal.awaited]}.`;
      case 'tooFewChips':
        return `Dafür brauchst du noch einmal ${chips.de(refusal.needed)}, du hast aber nur ${formats.de.number(refusal.chips)}.`;
      case 'tooManyHands':
        return refusal.maxHands === 1
          ? 'An diesem Tisch wird nicht geteilt.'
          : `An diesem Tisch sind höchstens ${refusal.maxHands} Hände erlaubt.`;
      case 'doubleTooLate':
        return 'Verdoppeln geht nur mit den ersten beiden Karten.';
      case 'noDoubleAfterSplit':
        return 'An diesem Tisch wird nach dem Teilen nicht verdoppelt.';
      case 'doubleOnlyOn':
        return `An diesem Tisch wird nur bei harten ${refusal.totals.replace('-', ' bis ')} verdoppelt.`;
      case 'notAPair':
        return 'Teilen geht nur mit zwei Karten von gleichem Wert.';
      case 'noSurrender':
        return 'An diesem Tisch kann man nicht aufgeben.';
      case 'surrenderTooLate':
        return 'Aufgeben geht nur als erste Entscheidung und nicht nach dem Teilen.';
    }
  },
  move: (move) =>
    move.type === 'bet' ? `${chips.de(move.chips)} setzen` : moveNames.de[move.type],
  when: ({ round }) => `Runde ${round}`,
  worth: (value, seen, move) =>
    value === 0
      ? 'weder Gewinn noch Verlust'
      : `${formats.de.rounded(inChips(value, seen, move))} Chips ${value < 0 ? 'Verlust' : 'Gewinn'}`,
  worthIs: 'Im Schnitt',
  setupFaults: {
    wholeTenths: 'Chips dürfen höchstens eine Nachkommastelle haben.',
    penetration: 'Die Regel „penetration“ muss 0 sein oder zwischen 0.25 und 0.9 liegen.',
    cardsInShoe: 'Das Feld „setup.cards“ enthält eine Karte öfter, als sie im Schlitten steckt.',
  } satisfies Record<SetupFault, string>,
  notation:
    'Die Züge heißen bet N, leave, insure, decline, hit, stand, double, split, surrender, again und quit.',
};

export const words = { en, de };
