import { language } from './language.ts';

const en = {
  help: 'make the game of a module known (may be repeated)',
  noFile: (name: string): string => `There is no file “${name}”.`,
  notLoaded: (name: string, cause: string): string => `${name} cannot be loaded: ${cause}`,
  noGame: (name: string): string =>
    `${name} is no game: its default export must be what defineGame returns.`,
  takenId: (name: string, id: string): string =>
    `${name} has the id “${id}”, which another game has already. Give it one of its own.`,
};

const de: typeof en = {
  help: 'macht das Spiel eines Moduls bekannt (mehrfach möglich)',
  noFile: (name) => `Die Datei „${name}“ gibt es nicht.`,
  notLoaded: (name, cause) => `${name} lässt sich nicht laden: ${cause}`,
  noGame: (name) => `${name} ist kein Spiel: Der Default-Export muss von defineGame stammen.`,
  takenId: (name, id) =>
    `${name} hat die ID „${id}“, die schon ein anderes Spiel hat. Gib ihm eine eigene.`,
};

export const loadWords = { en, de }[language];
