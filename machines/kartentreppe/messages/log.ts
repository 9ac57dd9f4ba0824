import { cardWords, type Card } from 'spieltisch/core';
import type { Entry, Removal } from '../log.ts';
import type { Ending } from '../rules.ts';
import { DESTROY_COST } from '../rules.ts';

export const endings: Record<'en' | 'de', Record<Ending, string>> = {
  en: {
    staircaseCleared: 'The last card has left the staircase.',
    noCardsLeft: 'The last card was drawn and the discard pile is empty.',
    noProgress:
      'The last card was drawn and nothing has left the staircase since the last shuffle.',
    resignation: 'The game was given up.',
  },
  de: {
    staircaseCleared: 'Die letzte Karte der Kartentreppe wurde entfernt.',
    noCardsLeft: 'Die letzte Karte wurde gezogen und der Ablagestapel ist leer.',
    noProgress:
      'Die letzte Karte wurde gezogen und seit dem letzten Mischen wurde keine Karte aus der Kartentreppe entfernt.',
    resignation: 'Das Spiel wurde aufgegeben.',
  },
};

/** For a single game, a match's first game, and a match that is decided. */
export const verdictWords = {
  en: {
    single: { ahead: (name: string): string => `${name} wins`, level: 'It is a draw' },
    goesOn: { ahead: (name: string): string => `${name} leads`, level: 'The match is level' },
    decided: {
      ahead: (name: string): string => `${name} wins the match`,
      level: 'The match is drawn',
    },
  },
  de: {
    single: { ahead: (name: string): string => `${name} gewinnt`, level: 'Unentschieden' },
    goesOn: {
      ahead: (name: string): string => `${name} führt`,
      level: 'Das Match steht unentschieden',
    },
    decided: {
      ahead: (name: string): string => `${name} gewinnt das Match`,
      level: 'Das Match endet unentschieden',
    },
  },
};

function english(entry: Entry, names: readonly string[]): string {
  const player = (seat: number): string => `Player ${seat + 1} (${names[seat]})`;
  const card = (code: Card): string => `the ${cardWords.en.name(code)}`;
  const removed = ({ card: code, column, height }: Removal): string =>
    `${card(code)} at position (${column},${height})`;
  const turnedUp = ({ uncovered, column, height }: Removal): string =>
    uncovered
      ? ` The ${cardWords.en.name(uncovered)} at position (${column},${height - 1}) was turned up.`
      : '';

  switch (entry.type) {
    case 'dealt':
      return `The cards are dealt. ${player(entry.first)} starts.`;
    case 'destroyed':
      return `${player(entry.seat)} destroyed ${removed(entry.removal)} at a cost of ${DESTROY_COST} points.${turnedUp(entry.removal)}`;
    case 'combined':
      return `${player(entry.seat)} played ${card(entry.played)} and removed ${removed(entry.removal)} from the staircase.${turnedUp(entry.removal)}`;
    case 'discarded':
      return `${player(entry.seat)} discarded ${card(entry.card)}.`;
    case 'drew':
      return `${player(entry.seat)} drew a card.${entry.next === null ? '' : ` It is now the turn of ${player(entry.next)}.`}`;
    case 'reshuffled':
      return `The discard pile was shuffled into a new draw pile of ${entry.count} ${entry.count === 1 ? 'card' : 'cards'}.`;
    case 'ended': {
      const { winner, scores, ending } = entry;
      const { ahead, level } = verdictWords.en[entry.match ?? 'single'];
      const verdict = winner === null ? level : ahead(player(winner));
      if (ending === 'resignation') return `${endings.en[ending]} ${verdict}.`;
      return `The game is over. ${endings.en[ending]} ${verdict}, ${Math.max(...scores)} to ${Math.min(...scores)}.`;
    }
  }
}

function german(entry: Entry, names: readonly string[]): string {
  const player = (seat: number): string => `Spieler ${seat + 1} (${names[seat]})`;
  const card = (code: Card): string => `Karte „${cardWords.de.name(code)}“`;
  const removed = ({ card: code, column, height }: Removal): string =>
    `die ${card(code)} an Position (${column},${height})`;
  const turnedUp = ({ uncovered, column, height }: Removal): string =>
    uncovered
      ? ` Die ${card(uncovered)} an Position (${column},${height - 1}) wurde aufgedeckt.`
      : '';

  switch (entry.type) {
    case 'dealt':
      return `Die Karten wurden ausgeteilt. ${player(entry.first)} beginnt.`;
    case 'destroyed':
      return `${player(entry.seat)} hat ${removed(entry.removal)} zerstört und dafür ${DESTROY_COST} Punkte bezahlt.${turnedUp(entry.removal)}`;
    case 'combined':
      return `${player(entry.seat)} hat die ${card(entry.played)} gespielt und ${removed(entry.removal)} aus der Kartentreppe entfernt.${turnedUp(entry.removal)}`;
    case 'discarded':
      return `${player(entry.seat)} hat die ${card(entry.card)} abgeworfen.`;
    case 'drew':
      return `${player(entry.seat)} hat eine Karte nachgezogen.${entry.next === null ? '' : ` ${player(entry.next)} ist jetzt am Zug.`}`;
    case 'reshuffled':
      return `Der Ablagestapel wurde gemischt und ist der neue Nachziehstapel mit ${entry.count} ${entry.count === 1 ? 'Karte' : 'Karten'}.`;
    case 'ended': {
      const { winner, scores, ending } = entry;
      const { ahead, level } = verdictWords.de[entry.match ?? 'single'];
      const verdict = winner === null ? level : ahead(player(winner));
      if (ending === 'resignation') return `${endings.de[ending]} ${verdict}.`;
      return `Das Spiel ist beendet. ${endings.de[ending]} ${verdict} mit ${Math.max(...scores)} zu ${Math.min(...scores)} Punkten.`;
    }
  }
}

export const sentences = { en: english, de: german };
