const en = {
  goal: {
    title: 'Beat the dealer',
    body: [
      'Everyone bets and gets two cards. You win as much as you bet if you end closer to 21 than the dealer, and get your bet back if you are level. Above 21 you are bust and lose at once.',
      'Numbers count their value and court cards 10. An ace counts 11 while that fits, which makes the hand soft, and otherwise 1.',
    ],
  },
  blackjack: {
    title: 'Blackjack',
    body: [
      '21 with the first two cards pays 3 to 2, or 6 to 5 if the table says so. If the dealer has blackjack, the round ends at once. If you have one too, it is a push: you get your bet back.',
    ],
  },
  play: {
    title: 'Hit, stand or double',
    body: [
      'Take cards for as long as you like; at 21 you stand automatically. On your first two cards you may double your bet and take exactly one more.',
    ],
  },
  split: {
    title: 'Split',
    body: [
      'Two cards of equal value become two hands for a second stake. Aces split once and get one card each. 21 after a split is not a blackjack.',
    ],
  },
  dealer: {
    title: 'The dealer',
    body: [
      'The dealer turns the hole card when all have played, and draws until reaching at least 17 if a hand is left to beat. The cards are shuffled anew every round, or at some tables once the cut card comes out of the shoe.',
    ],
  },
  options: {
    title: 'At some tables',
    body: [
      'Insurance is offered when the dealer shows an ace. It costs half your bet and pays 2 to 1 if the dealer has blackjack.',
      'Surrender gives up the hand for half your bet, as your first decision only.',
      'At a European table the dealer takes the second card last. A blackjack then takes every stake, doubles and splits included.',
    ],
  },
  keys: {
    title: 'Keys',
    body: ['H hits, S stands, D doubles, P splits and R surrenders. Enter skips the dealing.'],
  },
};

const de: typeof en = {
  goal: {
    title: 'Schlag die Bank',
    body: [
      'Alle setzen und bekommen zwei Karten. Liegst du am Ende näher an 21 als die Bank, gewinnst du in Höhe deines Einsatzes, bei Gleichstand bekommst du ihn zurück. Über 21 hast du dich überkauft und verlierst sofort.',
      'Zahlenkarten zählen ihren Wert, Bilder 10. Das Ass zählt 11, solange das passt (die Hand heißt dann „soft“), sonst 1.',
    ],
  },
  blackjack: {
    title: 'Blackjack',
    body: [
      '21 mit den ersten beiden Karten zahlt 3 zu 2, an manchen Tischen 6 zu 5. Hat die Bank selbst einen Blackjack, endet die Runde sofort. Zwei Blackjacks sind ein Gleichstand.',
    ],
  },
  play: {
    title: 'Karte, halten oder verdoppeln',
    body: [
      'Nimm so viele Karten, wie du magst; bei 21 ist von selbst Schluss. Mit den ersten beiden Karten darfst du den Einsatz verdoppeln und bekommst dann genau eine weitere.',
    ],
  },
  split: {
    title: 'Teilen',
    body: [
      'Aus zwei Karten mit gleichem Wert werden für einen zweiten Einsatz zwei Hände. Asse teilst du nur einmal, und jedes bekommt nur eine Karte. 21 nach dem Teilen ist kein Blackjack.',
    ],
  },
  dealer: {
    title: 'Die Bank',
    body: [
      'Haben alle gespielt, deckt die Bank ihre zweite Karte auf und zieht, bis sie mindestens 17 hat, sofern noch eine Hand zu schlagen ist. Gemischt wird vor jeder Runde, an manchen Tischen erst, wenn die Stoppkarte aus dem Schlitten kommt.',
    ],
  },
  options: {
    title: 'An manchen Tischen',
    body: [
      'Zeigt die Bank ein Ass, kannst du dich für den halben Einsatz versichern. Hat sie einen Blackjack, zahlt die Versicherung 2 zu 1.',
      'Aufgeben kostet den halben Einsatz und geht nur als erste Entscheidung.',
      'An europäischen Tischen nimmt die Bank ihre zweite Karte zuletzt. Ein Blackjack holt sich dann alle Einsätze, auch verdoppelte und geteilte.',
    ],
  },
  keys: {
    title: 'Tasten',
    body: [
      'K nimmt eine Karte, H hält, V verdoppelt, T teilt und A gibt auf. Enter überspringt das Geben.',
    ],
  },
};

export const ruleWords = { en, de };
