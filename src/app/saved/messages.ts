import { formats } from '../../text/format.ts';

const en = {
  unfinished: 'Unfinished',
  finished: 'Finished',
  damaged: 'Cannot be opened',
  tallies: 'Head to head',
  nothing: 'No game is saved yet. Every game you start is kept here, move by move.',
  more: (count: number): string => `Show more (${formats.en.number(count)} left)`,
  replay: 'Replay',
  delete: 'Delete',
  deleted: 'The game was deleted.',
  undo: 'Undo',
  importTitle: 'Import a game',
  importNote: 'A save, or for chess a PGN or FEN. You can also drop or paste one anywhere.',
  chooseFile: 'Choose a file',
  pasteHere: 'Or paste the text here',
  open: 'Open',
  unreadable: 'The file could not be read.',
  choose: (count: number): string =>
    `This file holds ${formats.en.number(count)} games. Choose one.`,
  filter: 'Search by name',
};

const de: typeof en = {
  unfinished: 'Laufend',
  finished: 'Beendet',
  damaged: 'Nicht lesbar',
  tallies: 'Bilanz',
  nothing: 'Noch ist nichts gespeichert. Jedes Spiel, das du beginnst, landet Zug für Zug hier.',
  more: (count) => `Mehr zeigen (noch ${formats.de.number(count)})`,
  replay: 'Nachspielen',
  delete: 'Löschen',
  deleted: 'Das Spiel wurde gelöscht.',
  undo: 'Rückgängig',
  importTitle: 'Spiel importieren',
  importNote:
    'Ein Spielstand oder, beim Schach, PGN oder FEN. Du kannst auch eine Datei ins Fenster ziehen oder Text einfügen.',
  chooseFile: 'Datei auswählen',
  pasteHere: 'Oder den Text hier einfügen',
  open: 'Öffnen',
  unreadable: 'Die Datei ließ sich nicht lesen.',
  choose: (count) => `Diese Datei enthält ${formats.de.number(count)} Spiele. Wähle eines aus.`,
  filter: 'Nach Namen suchen',
};

export const savedWords = { en, de };
