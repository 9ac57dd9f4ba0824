import { DESTROY_COST } from '../../../../machines/kartentreppe/rules.ts';

const en = {
  staircase: 'Staircase',
  hand: 'Your hand',
  handOf: (name: string): string => `${name}’s hand`,
  drawPile: 'Draw pile',
  discardPile: 'Discard pile',
  drawShort: 'Draw',
  discardShort: 'Discards',
  cards: (count: number): string => (count === 1 ? '1 card' : `${count} cards`),
  points: (count: number): string => (count === 1 ? '1 point' : `${count} points`),
  position: (column: number, height: number): string => `position (${column},${height})`,
  emptyColumn: (column: number): string => `Column ${column} is empty`,
  collectedBy: (name: string): string => `Collected by ${name}`,
  collected: 'Collected cards',
  destroys: (count: number): string => `${count} destroyed`,
  total: 'Total',
  nothingYet: 'No cards.',
  destroy: `Destroy −${DESTROY_COST}`,
  discard: 'Discard',
  keys: { destroy: 'X', discard: 'D' },
  fresh: 'new',
  fits: 'fits an open card',
  nearEnd: (cards: number): string =>
    cards === 1
      ? 'Last card: the game ends when it goes.'
      : `${cards} cards left: the game ends with the last.`,
  story: {
    fromHand: 'from hand',
    fromStaircase: 'staircase',
    turnedUp: 'turned up',
    destroyed: 'destroyed',
    discarded: 'discarded',
    reshuffled: 'Discards reshuffled',
  },
  match: {
    total: 'Match',
    second: 'Game 2',
    another: 'New match',
    afterFirst: 'Game 1 of 2. The points are added, and the other player starts next.',
  },
  prompts: {
    choose: 'Your turn. Choose a card from your hand.',
    chooseOrDestroy: 'Play a card from your hand, or destroy an open card first.',
    nothingFits: 'No card fits. Choose one to discard.',
    combine: 'Combine with a highlighted card, or discard.',
    noTarget: 'This card fits no open card. Discard it or choose another.',
    destroy: `Destroy which open card? It costs ${DESTROY_COST} points.`,
    moving: 'Move made.',
    drew: (card: string): string => `You drew the ${card}.`,
    over: 'The game is over.',
  },
  chooseFirst: 'Choose a card from your hand first.',
  stalling: (turns: number): string =>
    `The game ends ${turns === 1 ? 'after this turn' : `in ${turns} turns`} unless a card leaves the staircase.`,
};

const de: typeof en = {
  staircase: 'Kartentreppe',
  hand: 'Deine Hand',
  handOf: (name) => `Hand von ${name}`,
  drawPile: 'Nachziehstapel',
  discardPile: 'Ablagestapel',
  drawShort: 'Stapel',
  discardShort: 'Ablage',
  cards: (count) => (count === 1 ? '1 Karte' : `${count} Karten`),
  points: (count) => (count === 1 ? '1 Punkt' : `${count} Punkte`),
  position: (column, height) => `Position (${column},${height})`,
  emptyColumn: (column) => `Spalte ${column} ist leer`,
  collectedBy: (name) => `Gesammelt von ${name}`,
  collected: 'Gesammelte Karten',
  destroys: (count) => `${count}× zerstört`,
  total: 'Gesamt',
  nothingYet: 'Keine Karten.',
  destroy: `Zerstören −${DESTROY_COST}`,
  discard: 'Abwerfen',
  keys: { destroy: 'Z', discard: 'A' },
  fresh: 'neu',
  fits: 'passt zu einer offenen Karte',
  nearEnd: (cards) =>
    cards === 1
      ? 'Letzte Karte: Mit ihr endet das Spiel.'
      : `Noch ${cards} Karten: Mit der letzten endet das Spiel.`,
  story: {
    fromHand: 'Handkarte',
    fromStaircase: 'Treppe',
    turnedUp: 'aufgedeckt',
    destroyed: 'zerstört',
    discarded: 'abgeworfen',
    reshuffled: 'Ablage neu gemischt',
  },
  match: {
    total: 'Match',
    second: 'Spiel 2',
    another: 'Neues Match',
    afterFirst: 'Spiel 1 von 2. Die Punkte werden addiert, und jetzt beginnt die andere Seite.',
  },
  prompts: {
    choose: 'Du bist dran. Wähle eine Handkarte.',
    chooseOrDestroy: 'Wähle eine Handkarte oder zerstöre zuerst eine offene Karte.',
    nothingFits: 'Keine Karte passt. Wähle eine zum Abwerfen.',
    combine: 'Kombiniere mit einer markierten Karte oder wirf ab.',
    noTarget: 'Diese Karte passt nirgends. Wirf sie ab oder wähle eine andere.',
    destroy: `Welche offene Karte zerstörst du? Das kostet ${DESTROY_COST} Punkte.`,
    moving: 'Zug gespielt.',
    drew: (card) => `Du hast „${card}“ gezogen.`,
    over: 'Das Spiel ist zu Ende.',
  },
  chooseFirst: 'Wähle zuerst eine Handkarte.',
  stalling: (turns) =>
    `Verlässt keine Karte die Treppe, endet das Spiel ${turns === 1 ? 'nach diesem Zug' : `in ${turns} Zügen`}.`,
};

export const boardWords = { en, de };
