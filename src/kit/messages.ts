const en = {
  hand: 'Your hand',
  hinted: 'suggested',
  unavailable: 'cannot be played now',
  cards: (count: number): string => (count === 1 ? '1 card' : `${count} cards`),
  noCards: 'No cards.',
  topLast: 'The top card comes last.',
  players: 'Players',
  score: 'Score',
  toMove: 'To move.',
  trick: 'The trick',
  best: 'highest',
};

const de: typeof en = {
  hand: 'Deine Hand',
  hinted: 'empfohlen',
  unavailable: 'jetzt nicht spielbar',
  cards: (count) => (count === 1 ? '1 Karte' : `${count} Karten`),
  noCards: 'Keine Karten.',
  topLast: 'Die oberste Karte kommt zuletzt.',
  players: 'Spieler',
  score: 'Punkte',
  toMove: 'Am Zug.',
  trick: 'Der Stich',
  best: 'am höchsten',
};

export const kitWords = { en, de };
