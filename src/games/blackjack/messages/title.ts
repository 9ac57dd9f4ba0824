export const title = {
  en: {
    name: 'Blackjack',
    tagline: 'Come closer to 21 than the dealer. For one to seven players, with play money.',
  },
  de: {
    name: 'Blackjack',
    tagline: 'Komm näher an die 21 als die Bank. Für eine bis sieben Personen, nur mit Spielgeld.',
  },
};
