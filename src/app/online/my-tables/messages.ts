const en = {
  tables: 'Your tables',
  waitsForYou: 'Waiting for you',
  question: 'A question',
  waitingForPlayers: 'Waiting for players',
  betweenGames: 'Between games',
  isThere: (names: string, count: number): string => `${names} ${count > 1 ? 'are' : 'is'} there`,
  nobodyThere: 'Nobody else is there',
  toTable: 'To the table',
};

const de: typeof en = {
  tables: 'Deine Tische',
  waitsForYou: 'Wartet auf dich',
  question: 'Eine Frage',
  waitingForPlayers: 'Wartet auf Mitspieler',
  betweenGames: 'Zwischen zwei Spielen',
  isThere: (names, count) => `${names} ${count > 1 ? 'sind' : 'ist'} da`,
  nobodyThere: 'Sonst ist niemand da',
  toTable: 'Zum Tisch',
};

/** For a table in a list. */
export const listWords = { en, de };
