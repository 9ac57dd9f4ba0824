import { language } from './language.ts';

const en = {
  command: 'create a starter project for your own game',
  folder: 'a new or empty folder',
  notEmpty: (folder: string): string => `${folder} is not an empty folder. Name a new one.`,
  failed: (folder: string, detail: string): string => `Cannot write ${folder}: ${detail}`,
  written: (folder: string): string => `Your project is in ${folder}. To play its game:`,
};

const de: typeof en = {
  command: 'ein kleines Projekt mit einem Kartenspiel anlegen, als Anfang für dein eigenes',
  folder: 'ein neuer oder leerer Ordner',
  notEmpty: (folder) => `${folder} ist kein leerer Ordner. Nenne einen neuen.`,
  failed: (folder, detail) => `${folder} lässt sich nicht schreiben: ${detail}`,
  written: (folder) => `Dein Projekt liegt in ${folder}. So startest du sein Spiel:`,
};

export const newWords = { en, de }[language];
