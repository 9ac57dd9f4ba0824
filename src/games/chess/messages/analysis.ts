const en = {
  title: 'Analysis board',
  first: 'To the start',
  last: 'To the end of this line',
  remove: 'Delete this move and all after it',
  wasPlayed: 'A move of the game cannot be deleted',
  removeLine: 'Delete this move and all after it?',
  removeIt: 'Delete',
  download: 'Download as PGN',
  lines: 'The engine’s best lines',
  thinking: 'Thinking…',
  over: 'The game is over here.',
  empty: 'Move for either side. Another move from the same position starts a variation.',
};

const de: typeof en = {
  title: 'Analysebrett',
  first: 'Zum Anfang',
  last: 'Zum Ende dieser Variante',
  remove: 'Diesen Zug und alle danach löschen',
  wasPlayed: 'Ein gespielter Zug lässt sich nicht löschen',
  removeLine: 'Diesen Zug und alle danach löschen?',
  removeIt: 'Löschen',
  download: 'Als PGN herunterladen',
  lines: 'Die besten Varianten des Programms',
  thinking: 'Einen Moment\u00a0…',
  over: 'Hier ist das Spiel zu Ende.',
  empty: 'Ziehe für beide Seiten. Ein anderer Zug aus derselben Stellung beginnt eine Variante.',
};

export const analysisWords = { en, de };
