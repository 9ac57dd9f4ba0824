export const title = {
  en: {
    name: 'Chess',
    tagline: 'A board for two, with clocks if you like, or a game against Stockfish.',
  },
  de: {
    name: 'Schach',
    tagline: 'Ein Brett für zwei, auf Wunsch mit Uhr, oder eine Partie gegen Stockfish.',
  },
};
