import { cardWords, formats } from 'spieltisch/core';
import type { Reason } from '../advice/reasons.ts';

function en(reason: Reason): string {
  const { percent } = formats.en;
  switch (reason.type) {
    case 'takes':
      return `Takes ${reason.points} points.`;
    case 'endsInLead':
      return 'Ends the game while you lead.';
    case 'nothingFits':
      return 'No card in your hand fits.';
    case 'playsOnBehind':
      return 'Taking the last card would end the game with you behind.';
    case 'denies':
      return `Your opponent cannot take the ${cardWords.en.name(reason.card)}.`;
    case 'keeps':
      return `Keeps the ${cardWords.en.name(reason.card)} for later.`;
    case 'turnsNothingUp':
      return 'Turns up no card for your opponent.';
    case 'lastCard':
      return `Your chance of the last card rises from ${percent(reason.otherwise)} to ${percent(reason.share)}.`;
    case 'gainsOnAverage':
      return `On average it ends ${reason.points} ${reason.points === 1 ? 'point' : 'points'} better than the next best move.`;
    case 'asGoodAsAny':
      return 'No other move won more often when played out.';
  }
}

function de(reason: Reason): string {
  const { percent } = formats.de;
  switch (reason.type) {
    case 'takes':
      return `Bringt ${reason.points} Punkte.`;
    case 'endsInLead':
      return 'Beendet das Spiel, während du führst.';
    case 'nothingFits':
      return 'Keine deiner Karten passt.';
    case 'playsOnBehind':
      return 'Mit der letzten Karte würdest du das Spiel im Rückstand beenden.';
    case 'denies':
      return `Dein Gegenüber kann „${cardWords.de.name(reason.card)}“ nicht nehmen.`;
    case 'keeps':
      return `Hebt „${cardWords.de.name(reason.card)}“ für später auf.`;
    case 'turnsNothingUp':
      return 'Deckt deinem Gegenüber keine Karte auf.';
    case 'lastCard':
      return `Deine Chance auf die letzte Karte steigt von ${percent(reason.otherwise)} auf ${percent(reason.share)}.`;
    case 'gainsOnAverage':
      return `Endet im Schnitt ${reason.points} ${reason.points === 1 ? 'Punkt' : 'Punkte'} besser als der nächstbeste Zug.`;
    case 'asGoodAsAny':
      return 'Kein anderer Zug gewann beim Durchspielen öfter.';
  }
}

export const reasons = { en, de };
