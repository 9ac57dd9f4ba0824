const en = {
  explanation:
    'The same cards for everyone today. You start, against the hard computer, with no hints.',
  play: 'Play today’s deal',
  goOn: 'Carry on',
  secondTry: 'You began today’s deal, and that game is gone. Only the first try counts.',
  practise: 'Play it for practice',
  tomorrow: 'A new deal comes at midnight.',
  outcomes: { won: 'Won', lost: 'Lost', drawn: 'Drawn' },
  notPlayed: 'Not played',
  week: 'The last seven days',
  streak: 'Streak',
  played: 'Played',
  won: 'Won',
  days: (count: number): string => (count === 1 ? '1 day in a row' : `${count} days in a row`),
  share: 'Share result',
  copied: 'Copied',
  notShared: 'The browser allows neither sharing nor copying. Select the line instead.',
};

const de: typeof en = {
  explanation:
    'Heute haben alle dieselben Karten. Du beginnst, gegen den schweren Computer und ohne Tipps.',
  play: 'Heutiges Spiel beginnen',
  goOn: 'Weiterspielen',
  secondTry:
    'Du hast das heutige Spiel begonnen, und es ist nicht mehr da. Nur der erste Versuch zählt.',
  practise: 'Zur Übung spielen',
  tomorrow: 'Um Mitternacht gibt es neue Karten.',
  outcomes: { won: 'Gewonnen', lost: 'Verloren', drawn: 'Unentschieden' },
  notPlayed: 'Nicht gespielt',
  week: 'Die letzten sieben Tage',
  streak: 'Serie',
  played: 'Gespielt',
  won: 'Gewonnen',
  days: (count) => (count === 1 ? '1 Tag in Folge' : `${count} Tage in Folge`),
  share: 'Ergebnis teilen',
  copied: 'Kopiert',
  notShared: 'Der Browser erlaubt weder Teilen noch Kopieren. Markiere stattdessen die Zeile.',
};

export const dailyWords = { en, de };
