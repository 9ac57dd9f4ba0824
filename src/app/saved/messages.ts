import { formats } from '../../text/format.ts';

const en = {
  unfinished: 'Unfinished',
  finished: 'Finished',
  analyses: 'Analyses',
  damaged: 'Cannot be opened',
  tallies: 'Head to head',
  nothing: 'No game is saved yet. Every game you start is kept here, move by move.',
  more: (count: number): string => `Show more (${formats.en.number(count)} left)`,
  replay: 'Replay',
  delete: 'Delete',
  deleted: (count: number): string =>
    count === 1 ? 'The game was deleted.' : `${formats.en.number(count)} games were deleted.`,
  notDeleted: 'The game was not deleted: the browser’s storage did not allow it.',
  notAllExported: 'The browser’s storage could not be read, so the export is incomplete.',
  mayBeErased:
    'This browser may erase your games, as Safari does after a week away. Export them now and then, or install the app and import them there.',
  undo: 'Undo',
  exportAll: 'Export all',
};

const de: typeof en = {
  unfinished: 'Laufend',
  finished: 'Beendet',
  analyses: 'Analysen',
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
  notDeleted: 'Das Spiel wurde nicht gelöscht: Der Browserspeicher hat es nicht zugelassen.',
  notAllExported: 'Der Browserspeicher ließ sich nicht lesen, der Export ist unvollständig.',
  mayBeErased:
    'Dieser Browser kann deine Spiele löschen, so wie Safari nach einer Woche Pause. Exportiere sie ab und zu, oder installiere die App und importiere sie dort.',
  undo: 'Rückgängig',
  exportAll: 'Alle exportieren',
};

export const savedWords = { en, de };
