export const title = 'Blackjack';

export const tagline = {
  en: 'Come closer to 21 than the dealer. For one to seven players, with play money.',
  de: 'Komm näher an die 21 als die Bank. Für eine bis sieben Personen, nur mit Spielgeld.',
};
