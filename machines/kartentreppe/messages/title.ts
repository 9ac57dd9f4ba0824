export const title = 'Kartentreppe';

export const tagline = {
  en: 'Take the staircase apart card by card, and score more than your opponent.',
  de: 'Trag die Treppe Karte für Karte ab und sammle mehr Punkte als dein Gegenüber.',
};
