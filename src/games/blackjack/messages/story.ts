const en = {
  shuffled: 'Shuffled',
  ended: 'Game over',
  blackjack: 'Blackjack!',
  marks: { left: 'leaves', satOut: 'sits out', satIn: 'is back' },
};

const de: typeof en = {
  shuffled: 'Neu gemischt',
  ended: 'Spiel beendet',
  blackjack: 'Blackjack!',
  marks: { left: 'geht', satOut: 'setzt aus', satIn: 'ist zurück' },
};

export const storyWords = { en, de };
