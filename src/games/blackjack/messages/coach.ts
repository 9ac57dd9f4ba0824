const en = {
  title: 'Coach',
  pages: { chart: 'Chart', drills: 'Drills', table: 'At the table' },
  kinds: { hard: 'Hard', soft: 'Soft', pair: 'Pairs' },
  ace: 'A',
  against: 'The columns are the dealer’s up card.',
  otherwise: 'A small letter is the choice where the first is not allowed.',
  current: 'your hand',
  showsAccuracy: 'Show my accuracy under these rules',
  print: 'Print',
  working: 'Working it out…',
  failed: 'The calculation failed.',
  corrects: 'Correct my decisions',
  correctsNote:
    'After each decision the coach says whether another was better, and by how many chips.',
  counting: 'Card counting (Hi-Lo)',
  countings: { off: 'Off', shown: 'Show', asked: 'Ask me' },
  countingNote:
    'Two to six count +1, tens and aces −1. The true count is that sum divided by the decks left.',
  needsShoe:
    'This table shuffles every round, so there is nothing to count. Choose Las Vegas or European.',
  watching: 'The coach is watching.',
  right: (move: string): string => `${move}: right.`,
  better: (move: string, chips: string): string =>
    `Better: ${move}. That cost ${chips} chips on average.`,
  despiteChart: 'The cards seen overrule the chart.',
  counts: (running: string, exact: string): string =>
    `Running count ${running} · true count ${exact}`,
  ask: { running: 'Running count?', true: 'True count?' },
  less: 'One less',
  more: 'One more',
  check: 'Check',
  countRight: 'Right.',
  countWrong: 'Not quite.',
  question: 'What do you do?',
  hand: 'Your hand',
  drillWrong: (move: string, chips: string): string =>
    `Better: ${move}. With a bet of 100, that costs ${chips} chips on average.`,
  next: 'Next hand',
  record: (here: string, all: string): string =>
    `This hand: ${here} · all hands: ${all} (under these rules)`,
  luckAndPlay: 'Luck and play',
  columns: { play: 'Mistakes', house: 'The odds', luck: 'Luck' },
  luckNote: 'The odds are what these bets return on average with best play. Luck is the rest.',
};

const de: typeof en = {
  title: 'Trainer',
  pages: { chart: 'Tabelle', drills: 'Üben', table: 'Am Tisch' },
  kinds: { hard: 'Hart', soft: 'Soft', pair: 'Paare' },
  ace: 'A',
  against: 'Die Spalten sind die offene Karte der Bank.',
  otherwise: 'Ein kleiner Buchstabe gilt, wo der große nicht erlaubt ist.',
  current: 'deine Hand',
  showsAccuracy: 'Meine Trefferquote bei diesen Regeln zeigen',
  print: 'Drucken',
  working: 'Wird berechnet\u00a0…',
  failed: 'Die Berechnung ist fehlgeschlagen.',
  corrects: 'Entscheidungen korrigieren',
  correctsNote:
    'Nach jeder Entscheidung sagt der Trainer, ob eine andere besser war, und um wie viele Chips.',
  counting: 'Kartenzählen (Hi-Lo)',
  countings: { off: 'Aus', shown: 'Zeigen', asked: 'Fragen' },
  countingNote:
    'Zwei bis Sechs zählen +1, Zehner und Asse −1. Der True Count ist diese Summe geteilt durch die übrigen Decks.',
  needsShoe:
    'Dieser Tisch mischt jede Runde, da gibt es nichts zu zählen. Wähle Las Vegas oder Europa.',
  watching: 'Der Trainer schaut zu.',
  right: (move) => `${move}: richtig.`,
  better: (move, chips) => `Besser: ${move}. Das kostet im Schnitt ${chips} Chips.`,
  despiteChart: 'Die gesehenen Karten schlagen die Tabelle.',
  counts: (running, exact) => `Running Count ${running} · True Count ${exact}`,
  ask: { running: 'Running Count?', true: 'True Count?' },
  less: 'Eins weniger',
  more: 'Eins mehr',
  check: 'Prüfen',
  countRight: 'Richtig.',
  countWrong: 'Nicht ganz.',
  question: 'Was tust du?',
  hand: 'Deine Hand',
  drillWrong: (move, chips) =>
    `Besser: ${move}. Bei 100 Einsatz kostet das im Schnitt ${chips} Chips.`,
  next: 'Nächste Hand',
  record: (here, all) => `Diese Hand: ${here} · alle Hände: ${all} (bei diesen Regeln)`,
  luckAndPlay: 'Glück und Spiel',
  columns: { play: 'Fehler', house: 'Erwartung', luck: 'Glück' },
  luckNote:
    'Die Erwartung ist, was diese Einsätze bei bestem Spiel im Schnitt bringen. Glück ist der Rest.',
};

export const coachWords = { en, de };
