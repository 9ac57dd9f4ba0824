const en = {
  goal: {
    title: 'Take as few points as you can',
    body: [
      'Each heart in your tricks counts 1, and the queen of spades 13. The game ends with the hand in which somebody reaches the target, usually 100. The lowest score wins.',
      'All cards are dealt. Three play without the 2 of diamonds, and five without the 2 of clubs too.',
    ],
  },
  pass: {
    title: 'Pass three cards',
    body: [
      'Everybody chooses three cards, and sees what they receive once all have chosen. Hand by hand they go left, right, across (with four only), and then not at all.',
    ],
  },
  trick: {
    title: 'Follow suit',
    body: [
      'Whoever holds the lowest club leads it. The others must play the suit that was led, and may play any card if they have none.',
      'The highest card of that suit takes the trick and leads to the next. The ace is high, and there are no trumps.',
    ],
  },
  early: {
    title: 'No points too early',
    body: [
      'On the first trick nobody plays a heart or the queen of spades, and no heart is led until one has been played. Neither holds for a player who has nothing else.',
    ],
  },
  moon: {
    title: 'Shoot the moon',
    body: [
      'Take all thirteen hearts and the queen, and you score nothing while all others score 26.',
    ],
  },
  keys: {
    title: 'Tap, drag or type',
    body: [
      'Tap a card and then the button or its place on the table, or drag it there. A tap on the table skips a wait.',
      'Keys: the arrows move, Enter chooses and plays, Esc deselects.',
    ],
  },
};

const de: typeof en = {
  goal: {
    title: 'Nimm möglichst wenige Punkte',
    body: [
      'Jedes Herz in deinen Stichen zählt 1, die Pik-Dame 13. Das Spiel endet mit der Runde, in der jemand die Grenze erreicht, meist 100. Die wenigsten Punkte gewinnen.',
      'Alle Karten werden verteilt. Zu dritt fehlt die Karo 2, zu fünft auch die Kreuz 2.',
    ],
  },
  pass: {
    title: 'Drei Karten schieben',
    body: [
      'Alle wählen drei Karten und sehen erst danach, was sie bekommen. Runde für Runde gehen sie nach links, nach rechts, nach gegenüber (nur zu viert) und dann gar nicht.',
    ],
  },
  trick: {
    title: 'Farbe bedienen',
    body: [
      'Wer das kleinste Kreuz hat, spielt es aus. Die anderen müssen die ausgespielte Farbe bedienen. Wer sie nicht hat, darf eine beliebige Karte abwerfen.',
      'Wer die höchste Karte dieser Farbe legt, macht den Stich und spielt aus. Das Ass ist am höchsten, Trumpf gibt es nicht.',
    ],
  },
  early: {
    title: 'Keine Punkte zu früh',
    body: [
      'In den ersten Stich kommt kein Herz und keine Pik-Dame, und Herz wird erst ausgespielt, wenn eines gefallen ist. Beides gilt nicht, wenn du nichts anderes hast.',
    ],
  },
  moon: {
    title: 'Der Durchmarsch',
    body: [
      'Nimmst du alle dreizehn Herzkarten und die Dame, bekommst du nichts und alle anderen 26.',
    ],
  },
  keys: {
    title: 'Tippen, ziehen oder Tastatur',
    body: [
      'Tippe auf eine Karte und dann auf den Knopf oder ihren Platz auf dem Tisch, oder zieh sie dorthin. Tippe auf den Tisch, um das Warten zu überspringen.',
      'Tasten: Die Pfeile bewegen, Enter wählt und spielt, Esc hebt die Wahl auf.',
    ],
  },
};

export const ruleWords = { en, de };
