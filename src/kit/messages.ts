const en = {
  hand: 'Your hand',
  hinted: 'suggested',
  unavailable: 'cannot be played now',
  cards: (count: number): string => (count === 1 ? '1 card' : `${count} cards`),
  noCards: 'No cards.',
  topLast: 'The top card comes last.',
};

const de: typeof en = {
  hand: 'Deine Hand',
  hinted: 'empfohlen',
  unavailable: 'jetzt nicht spielbar',
  cards: (count) => (count === 1 ? '1 Karte' : `${count} Karten`),
  noCards: 'Keine Karten.',
  topLast: 'Die oberste Karte kommt zuletzt.',
};

export const kitWords = { en, de };
