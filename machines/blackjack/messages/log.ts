import { cardWords, formats, type Language, type Translated } from 'spieltisch/core';
import { BLACKJACK } from '../hand.ts';
import type { Action, Entry, Gone, Settled } from '../log.ts';
import type { Outcome } from '../position.ts';

export const outcomes: Translated<Record<Outcome, string>> = {
  en: {
    blackjack: 'Blackjack',
    win: 'Won',
    push: 'Push',
    lose: 'Lost',
    bust: 'Bust',
    surrender: 'Surrendered',
  },
  de: {
    blackjack: 'Blackjack',
    win: 'Gewonnen',
    push: 'Gleichstand',
    lose: 'Verloren',
    bust: 'Überkauft',
    surrender: 'Aufgegeben',
  },
};

export const endings: Translated<Record<'quit' | Gone, string>> = {
  en: {
    quit: 'The table was closed.',
    left: 'Everybody has left the table.',
    out: 'The chips have run out.',
    leftOrOut: 'Some have left the table, and the others are out of chips.',
  },
  de: {
    quit: 'Der Tisch wurde geschlossen.',
    left: 'Alle haben den Tisch verlassen.',
    out: 'Die Chips sind aufgebraucht.',
    leftOrOut: 'Wer nicht gegangen ist, hat keine Chips mehr.',
  },
};

export const chips: Translated<(count: number) => string> = {
  en: (count) => (count === 1 ? '1 chip' : `${formats.en.number(count)} chips`),
  de: (count) => (count === 1 ? '1 Chip' : `${formats.de.number(count)} Chips`),
};

function english(entry: Entry, names: readonly string[]): string {
  const { name: card } = cardWords.en;
  const { list, signed } = formats.en;
  const actions = (total: number): Record<Action, string> => ({
    left: 'leaves the table',
    satOut: 'sits out',
    satIn: 'is back',
    declined: 'takes no insurance',
    stood: `stands on ${total}`,
    doubled: 'doubles the bet',
    split: 'splits the pair',
    surrendered: 'surrenders',
    bust: `is bust with ${total}`,
  });
  const settled = (place: Settled): string => {
    const hands = place.hands.map(
      ({ outcome, net }) => `${outcomes.en[outcome].toLowerCase()} (${signed(net)})`,
    );
    const insurance = place.insurance === 0 ? [] : [`insurance (${signed(place.insurance)})`];
    return `${names[place.seat]}: ${[...hands, ...insurance].join(', ')}, now ${chips.en(place.chips)}.`;
  };

  switch (entry.type) {
    case 'roundOpened':
      return `Round ${entry.round}: place your bets.`;
    case 'bet':
      return `${names[entry.seat]} bets ${chips.en(entry.chips)}.`;
    case 'insured':
      return `${names[entry.seat]} takes insurance for ${chips.en(entry.chips)}.`;
    case 'dealt': {
      const hands = entry.hands.map(
        ({ seat, cards }) =>
          `${names[seat]} gets ${list(cards.map((code) => `the ${card(code)}`))}.`,
      );
      return `${hands.join(' ')} The dealer shows the ${card(entry.upCard)}.`;
    }
    case 'acted':
      return `${names[entry.seat]} ${actions(entry.total)[entry.action]}.`;
    case 'drew':
      return `${names[entry.seat]} gets the ${card(entry.card)} and has ${entry.total}.`;
    case 'holeShown':
      return `The dealer turns up the ${card(entry.card)} and has ${entry.total}.`;
    case 'dealerDrew':
      return `The dealer draws the ${card(entry.card)} and has ${entry.total}.`;
    case 'dealerHasBlackjack':
      return 'The dealer has blackjack.';
    case 'dealerHasNoBlackjack':
      return 'The dealer checks and has no blackjack.';
    case 'freshDeck':
      return 'The cards have run out, so a freshly shuffled deck comes in.';
    case 'shuffled':
      return 'The shoe is shuffled.';
    case 'dealerDone':
      return entry.total > BLACKJACK
        ? `The dealer is bust with ${entry.total}.`
        : `The dealer stands on ${entry.total}.`;
    case 'settled':
      return entry.places.map(settled).join(' ');
    case 'ended':
      return `The game is over. ${endings.en[entry.gone ?? 'quit']}`;
  }
}

function german(entry: Entry, names: readonly string[]): string {
  const { name: card } = cardWords.de;
  const { list, signed } = formats.de;
  const actions = (total: number): Record<Action, string> => ({
    left: 'verlässt den Tisch',
    satOut: 'setzt aus',
    satIn: 'ist wieder dabei',
    declined: 'verzichtet auf die Versicherung',
    stood: `hält bei ${total}`,
    doubled: 'verdoppelt den Einsatz',
    split: 'teilt das Paar',
    surrendered: 'gibt die Hand auf',
    bust: `hat sich mit ${total} überkauft`,
  });
  const settled = (place: Settled): string => {
    const hands = place.hands.map(({ outcome, net }) => `${outcomes.de[outcome]} (${signed(net)})`);
    const insurance = place.insurance === 0 ? [] : [`Versicherung (${signed(place.insurance)})`];
    return `${names[place.seat]}: ${[...hands, ...insurance].join(', ')}, jetzt ${chips.de(place.chips)}.`;
  };

  switch (entry.type) {
    case 'roundOpened':
      return `Runde ${entry.round}: Die Einsätze, bitte.`;
    case 'bet':
      return `${names[entry.seat]} setzt ${chips.de(entry.chips)}.`;
    case 'insured':
      return `${names[entry.seat]} versichert sich für ${chips.de(entry.chips)}.`;
    case 'dealt': {
      const hands = entry.hands.map(
        ({ seat, cards }) => `${names[seat]} bekommt ${list(cards.map(card))}.`,
      );
      return `${hands.join(' ')} Die Bank zeigt ${card(entry.upCard)}.`;
    }
    case 'acted':
      return `${names[entry.seat]} ${actions(entry.total)[entry.action]}.`;
    case 'drew':
      return `${names[entry.seat]} bekommt ${card(entry.card)} und hat ${entry.total}.`;
    case 'holeShown':
      return `Die Bank deckt ${card(entry.card)} auf und hat ${entry.total}.`;
    case 'dealerDrew':
      return `Die Bank zieht ${card(entry.card)} und hat ${entry.total}.`;
    case 'dealerHasBlackjack':
      return 'Die Bank hat einen Blackjack.';
    case 'dealerHasNoBlackjack':
      return 'Die Bank sieht nach und hat keinen Blackjack.';
    case 'freshDeck':
      return 'Die Karten sind aufgebraucht, ein frisch gemischtes Deck kommt ins Spiel.';
    case 'shuffled':
      return 'Der Schlitten wird neu gemischt.';
    case 'dealerDone':
      return entry.total > BLACKJACK
        ? `Die Bank hat sich mit ${entry.total} überkauft.`
        : `Die Bank hält bei ${entry.total}.`;
    case 'settled':
      return entry.places.map(settled).join(' ');
    case 'ended':
      return `Das Spiel ist beendet. ${endings.de[entry.gone ?? 'quit']}`;
  }
}

export const sentences = { en: english, de: german };

const TALLIED = { en: ['won', 'lost', 'pushed'], de: ['gewonnen', 'verloren', 'gleich'] };
const SIGNS = [1, -1, 0];

/** A round's result in one short line. The table has the rest. */
export function brief(entry: Entry, language: Language): string | undefined {
  if (entry.type !== 'settled') return undefined;
  const signs = entry.places.flatMap(({ hands }) => hands.map(({ net }) => Math.sign(net)));
  const [only, ...others] = entry.places;
  if (only && others.length === 0) {
    const net = only.hands.reduce((sum, hand) => sum + hand.net, only.insurance);
    return `${formats[language].signed(net)} → ${chips[language](only.chips)}`;
  }
  return SIGNS.map((sign) => signs.filter((each) => each === sign).length)
    .flatMap((times, index) => (times > 0 ? `${times}× ${TALLIED[language][index]}` : []))
    .join(', ');
}
