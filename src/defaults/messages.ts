const en = {
  againstComputers: (count: number): string =>
    count === 1 ? 'Against the computer' : `Against ${count} computers`,
  table: 'The table',
  cards: 'Cards',
  yes: 'yes',
  no: 'no',
  nothing: 'none',
  empty: 'empty',
  waitingFor: (names: string): string => `Waiting for ${names}.`,
  chooseMove: 'Your turn. Choose a move.',
  chooseCards: (count: number): string =>
    count === 1 ? 'Your turn. Choose a card.' : `Your turn. Choose ${count} cards.`,
  chooseCell: 'Your turn. Choose on the board.',
  chooseMore: (count: number): string => `Choose ${count} more.`,
  chooseRest: 'Choose the rest of your move.',
  confirmOrChange: 'Confirm your move, or change it.',
  chooseFirst: 'Choose your move first.',
  cardUnavailable: 'That card cannot be chosen now.',
  moves: 'Moves',
  whoMoves: 'Who moves?',
  confirm: 'Confirm',
  back: 'Undo the last choice',
  less: 'Less',
  more: 'More',
  takeBack: 'Take back',
  giveUp: 'Resign',
  giveUpQuestion: 'Resign the game?',
  givesUp: (name: string): string => `${name} resigns`,
  isOut: 'Out',
  finalScores: 'Final scores',
  place: 'Place',
  player: 'Player',
  notSet: 'Not set',
  inShort: 'In short',
  forPlayers: (least: number, most: number): string => {
    if (least < most) return `For ${least} to ${most} players.`;
    return least === 1 ? 'For one player.' : `For ${least} players.`;
  },
  flow: 'How a game goes',
};

const de: typeof en = {
  againstComputers: (count) => (count === 1 ? 'Gegen den Computer' : `Gegen ${count} Computer`),
  table: 'Der Tisch',
  cards: 'Karten',
  yes: 'ja',
  no: 'nein',
  nothing: 'nichts',
  empty: 'leer',
  waitingFor: (names) => `Warten auf ${names}.`,
  chooseMove: 'Du bist dran. Wähle einen Zug.',
  chooseCards: (count) =>
    count === 1 ? 'Du bist dran. Wähle eine Karte.' : `Du bist dran. Wähle ${count} Karten.`,
  chooseCell: 'Du bist dran. Wähle auf dem Brett.',
  chooseMore: (count) => `Wähle noch ${count}.`,
  chooseRest: 'Wähle den Rest deines Zugs.',
  confirmOrChange: 'Bestätige deinen Zug oder ändere ihn.',
  chooseFirst: 'Wähle zuerst deinen Zug.',
  cardUnavailable: 'Diese Karte kannst du jetzt nicht wählen.',
  moves: 'Züge',
  whoMoves: 'Wer zieht?',
  confirm: 'Bestätigen',
  back: 'Letzte Auswahl zurücknehmen',
  less: 'Weniger',
  more: 'Mehr',
  takeBack: 'Zurücknehmen',
  giveUp: 'Aufgeben',
  giveUpQuestion: 'Das Spiel aufgeben?',
  givesUp: (name) => `${name} gibt auf`,
  isOut: 'Ausgeschieden',
  finalScores: 'Endstand',
  place: 'Platz',
  player: 'Spieler',
  notSet: 'Keine Angabe',
  inShort: 'Kurz gesagt',
  forPlayers: (least, most) => {
    if (least < most) return `Für ${least} bis ${most} Personen.`;
    return least === 1 ? 'Für eine Person.' : `Für ${least} Personen.`;
  },
  flow: 'So läuft ein Spiel',
};

export const defaultWords = { en, de };
