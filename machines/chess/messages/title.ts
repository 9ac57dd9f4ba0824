export const title = { en: 'Chess', de: 'Schach' };

export const tagline = {
  en: 'A board for two, with clocks if you like, or a game against Stockfish.',
  de: 'Ein Brett für zwei, auf Wunsch mit Uhr, oder eine Partie gegen Stockfish.',
};
