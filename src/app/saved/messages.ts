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
  deleted: (count: number): string =>
    count === 1 ? 'The game was deleted.' : `${formats.en.number(count)} games were deleted.`,
  undo: 'Undo',
  exportAll: 'Export all',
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
  deleted: (count) =>
    count === 1
      ? 'Das Spiel wurde gelöscht.'
      : `${formats.de.number(count)} Spiele wurden gelöscht.`,
  undo: 'Rückgängig',
  exportAll: 'Alle exportieren',
};

export const savedWords = { en, de };
