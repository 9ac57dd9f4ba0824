const en = {
  suit: 'Combine a hand card with an open card of the same suit, and score both. Tap your jack of hearts, then the 7 of hearts.',
  rank: 'That made 17: a jack counts 10, a number its value. The same rank fits too. Put your 9 on the 9.',
  discard:
    'No card fits now. Choose any one and press Discard. You draw a new card after every turn.',
  destroy:
    'An ace counts 1, a queen 15 and a king 20. Keep that king from your opponent: press Destroy, then the king.',
  playOn:
    'That cost 5 points, and nobody scores the king. You may do it once a turn, and then play as usual. Combine your 5.',
  done: 'Those are all the moves. Now for the two ways in which a game ends.',
  lastCard:
    'Later on: you are 11 points behind. The game ends with the staircase’s last card, so take the queen.',
  cleared: 'More points win. The last card often decides, so count what is left.',
  lastDraw:
    'A game also ends if the draw pile runs out and no card has left the staircase since the last shuffle. You lead, so discard.',
  stalled: 'Otherwise the discards are shuffled and play goes on. That is the whole game!',
};

const de: typeof en = {
  suit: 'Kombiniere eine Handkarte mit einer offenen Karte gleicher Spielfarbe, und beide zählen. Tippe auf deinen Herz Buben, dann auf die Herz 7.',
  rank: 'Das waren 17: Der Bube zählt 10, eine Zahl ihren Wert. Auch der gleiche Wert passt. Lege deine 9 auf die 9.',
  discard:
    'Jetzt passt nichts. Wähle eine Karte und drücke Abwerfen. Nach jedem Zug ziehst du nach.',
  destroy:
    'Das Ass zählt 1, die Dame 15, der König 20. Gönne ihn deinem Gegenüber nicht: Drücke Zerstören, dann den König.',
  playOn:
    'Das kostete 5 Punkte, und der König zählt für niemanden. Es geht einmal pro Zug, danach spielst du normal. Kombiniere deine 5.',
  done: 'Das waren alle Züge. Bleiben die zwei Arten, wie ein Spiel endet.',
  lastCard:
    'Später: Du liegst 11 Punkte zurück. Mit der letzten Karte der Treppe endet das Spiel, also nimm die Dame.',
  cleared: 'Wer mehr Punkte hat, gewinnt. Oft entscheidet die letzte Karte, also zähle mit.',
  lastDraw:
    'Schluss ist auch, wenn der Stapel leer wird und seit dem letzten Mischen keine Karte die Treppe verließ. Du führst, also wirf ab.',
  stalled: 'Sonst wird die Ablage gemischt, und es geht weiter. Das ist das ganze Spiel!',
};

export const stepWords: Record<'en' | 'de', Readonly<Record<string, string>>> = { en, de };
