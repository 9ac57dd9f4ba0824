const en = {
  goal: {
    title: 'The staircase',
    body: [
      'Each player holds five cards. Fifteen lie in a staircase, with the top card of each column open. Whoever has more points at the end wins.',
      'A position is written (column, height), counted from the bottom left.',
    ],
  },
  combine: {
    title: 'Combine',
    body: [
      'On your turn, play a card from your hand on an open card of the same suit or the same rank. You collect and score both, and the card below is turned up.',
    ],
  },
  points: {
    title: 'Points',
    body: ['An ace counts 1 and a number its value. A jack counts 10, a queen 15 and a king 20.'],
  },
  discard: {
    title: 'Or discard, then draw',
    body: [
      'Instead of combining you may always discard a card. Either way you then draw one. When the draw pile runs out, the discard pile is shuffled to replace it.',
    ],
  },
  destroy: {
    title: 'Destroy first, if you like',
    body: [
      'Once a turn, before anything else, you may pay 5 points to put an open card on the discard pile. You need to have the 5 points. The card scores for nobody.',
    ],
  },
  end: {
    title: 'The end',
    body: [
      'The game ends at once when the last card leaves the staircase.',
      'It also ends when the last card is drawn and either the discard pile is empty or nothing has left the staircase since the last shuffle.',
    ],
  },
  keys: {
    title: 'Tap, drag or type',
    body: [
      'Tap a card in your hand and then its target, or drag it there. Drag an open card to the discard pile to destroy it.',
      'Keys: 1 to 5 choose a card and then a column, D discards, X destroys, Esc deselects. Arrows and Enter work too.',
    ],
  },
};

const de: typeof en = {
  goal: {
    title: 'Die Treppe',
    body: [
      'Ihr habt je fünf Karten auf der Hand. Fünfzehn liegen als Treppe aus, die oberste jeder Spalte offen. Wer am Ende mehr Punkte hat, gewinnt.',
      'Eine Position heißt (Spalte, Höhe), gezählt von links unten.',
    ],
  },
  combine: {
    title: 'Kombinieren',
    body: [
      'Spiele in deinem Zug eine Handkarte auf eine offene Karte mit gleicher Spielfarbe (etwa Herz) oder gleichem Wert. Du bekommst beide samt ihren Punkten, und die Karte darunter wird aufgedeckt.',
    ],
  },
  points: {
    title: 'Punkte',
    body: [
      'Das Ass zählt 1, Zahlenkarten zählen ihren Wert. Der Bube bringt 10, die Dame 15 und der König 20.',
    ],
  },
  discard: {
    title: 'Oder abwerfen, dann nachziehen',
    body: [
      'Statt zu kombinieren, darfst du immer eine Handkarte abwerfen. In beiden Fällen ziehst du danach eine Karte. Ist der Nachziehstapel leer, wird der Ablagestapel gemischt und ersetzt ihn.',
    ],
  },
  destroy: {
    title: 'Vorher zerstören',
    body: [
      'Einmal pro Zug darfst du als Erstes eine offene Karte auf den Ablagestapel legen. Das kostet 5 Punkte, die du haben musst. Die Karte zählt für niemanden.',
    ],
  },
  end: {
    title: 'Das Ende',
    body: [
      'Das Spiel endet sofort, wenn die letzte Karte die Treppe verlässt.',
      'Es endet auch, wenn die letzte Karte gezogen wird und entweder der Ablagestapel leer ist oder seit dem letzten Mischen keine Karte die Treppe verlassen hat.',
    ],
  },
  keys: {
    title: 'Tippen, ziehen oder Tastatur',
    body: [
      'Tippe auf eine Handkarte und dann auf ihr Ziel, oder zieh sie dorthin. Eine offene Karte zerstörst du, indem du sie auf die Ablage ziehst.',
      'Tasten: 1 bis 5 wählen erst die Handkarte und dann die Spalte, A wirft ab, Z zerstört, Esc hebt die Auswahl auf. Pfeiltasten und Enter gehen auch.',
    ],
  },
};

export const ruleWords = { en, de };
