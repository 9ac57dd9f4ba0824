import { language } from './language.ts';

const en = {
  building: 'Your game is being built …',
  loadsByItself: 'This takes a few seconds. The page then loads by itself.',
  built: 'The app is built.',
  notBuilt: 'The app could not be built.',
  missing: (names: readonly string[], folder: string): string =>
    `It needs ${names.join(', ')}, not found from ${folder}. Run "npm install ${names.join(' ')}" there, and start again.`,
  bundlerEnded: 'Vite has ended without a result. Start again.',
  nothingToWatch: '--watch needs a game’s module, given with --load.',
};

const de: typeof en = {
  building: 'Dein Spiel wird gebaut …',
  loadsByItself: 'Das dauert ein paar Sekunden. Danach lädt die Seite von selbst.',
  built: 'Die App ist gebaut.',
  notBuilt: 'Die App ließ sich nicht bauen.',
  missing: (names, folder) =>
    `Sie braucht ${names.join(', ')}; von ${folder} aus nicht gefunden. Führe dort „npm install ${names.join(' ')}“ aus und starte neu.`,
  bundlerEnded: 'Vite hat sich ohne Ergebnis beendet. Starte neu.',
  nothingToWatch: '--watch braucht das Modul eines Spiels, angegeben mit --load.',
};

export const siteWords = { en, de }[language];
