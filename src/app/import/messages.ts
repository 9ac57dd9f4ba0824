import { formats } from '../../text/format.ts';

const englishGames = (count: number): string =>
  count === 1 ? '1 game' : `${formats.en.number(count)} games`;
const germanGames = (count: number): string =>
  count === 1 ? '1 Spiel' : `${formats.de.number(count)} Spiele`;

const en = {
  title: 'Import games',
  note: (others: readonly string[]): string =>
    `${formats.en.alternatives(['Saves', ...others])}. You can also drop or paste them anywhere.`,
  chooseFiles: 'Choose files',
  pasteHere: 'Or paste the text here',
  open: 'Open',
  unreadable: 'The file could not be read.',
  choose: (count: number): string => `This file holds ${englishGames(count)}. Choose one.`,
  importAll: 'Import all',
  filter: 'Search by name',
  reading: 'Reading…',
  progress: (done: number, total: number): string =>
    `${formats.en.number(done)} of ${englishGames(total)}`,
  cancelled: 'The import was cancelled. What it had imported stays.',
  added: (count: number): string => `${englishGames(count)} imported`,
  updated: (count: number): string => `${englishGames(count)} brought up to date`,
  profile: 'Profile imported',
  damagedProfile: 'The line with the daily results and coach scores is damaged.',
  wasUpdated: 'This game was already saved here, and now has what the file adds to it.',
  known: (count: number): string => `${englishGames(count)} already saved`,
  refused: (count: number): string => `${englishGames(count)} not readable`,
  notReached: 'Not imported',
  game: (number: number): string => `Game ${formats.en.number(number)}`,
  alreadySaved: 'This game was already saved here, so it was not added again.',
};

const de: typeof en = {
  title: 'Spiele importieren',
  note: (others) =>
    `${formats.de.alternatives(['Spielstände', ...others])}. Du kannst auch Dateien ins Fenster ziehen oder Text einfügen.`,
  chooseFiles: 'Dateien auswählen',
  pasteHere: 'Oder den Text hier einfügen',
  open: 'Öffnen',
  unreadable: 'Die Datei ließ sich nicht lesen.',
  choose: (count) => `Diese Datei enthält ${germanGames(count)}. Wähle eines aus.`,
  importAll: 'Alle importieren',
  filter: 'Nach Namen suchen',
  reading: 'Wird gelesen\u00a0…',
  progress: (done, total) => `${formats.de.number(done)} von ${formats.de.number(total)}`,
  cancelled: 'Der Import wurde abgebrochen. Was schon importiert ist, bleibt.',
  added: (count) => `${germanGames(count)} importiert`,
  updated: (count) => `${germanGames(count)} ergänzt`,
  profile: 'Profil importiert',
  damagedProfile: 'Die Zeile mit den Tagesergebnissen und dem Trainingsstand ist beschädigt.',
  wasUpdated: 'Dieses Spiel war hier schon gespeichert und wurde aus der Datei ergänzt.',
  known: (count) => `${germanGames(count)} schon gespeichert`,
  refused: (count) => `${germanGames(count)} nicht lesbar`,
  notReached: 'Nicht importiert',
  game: (number) => `Spiel ${formats.de.number(number)}`,
  alreadySaved: 'Dieses Spiel war hier schon gespeichert und wurde nicht noch einmal hinzugefügt.',
};

export const importWords = { en, de };
