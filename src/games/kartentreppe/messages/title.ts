export const title = {
  en: {
    name: 'Kartentreppe',
    tagline: 'Take the staircase apart card by card, and score more than your opponent.',
  },
  de: {
    name: 'Kartentreppe',
    tagline: 'Trag die Treppe Karte für Karte ab und sammle mehr Punkte als dein Gegenüber.',
  },
};
