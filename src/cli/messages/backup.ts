import { language } from './language.ts';

const en = {
  help: {
    backup: 'write a server’s SQLite database to one file, also while it runs',
    target: 'the file to write; an earlier backup is replaced',
    restore: 'make a backup the database of a stopped server',
    source: 'the backup',
  },
  written: (file: string): string => `The backup is in ${file}`,
  restored: (database: string): string => `The backup is now the database: ${database}`,
  kept: (file: string): string => `The database that it replaced is kept as ${file}`,
  postgres:
    'DATABASE_URL names a PostgreSQL database. Use pg_dump and pg_restore for that, or --data for a SQLite one.',
  noDatabase: (database: string): string =>
    `There is no database at ${database}. Name the server’s folder with --data.`,
  noFolder: (file: string): string => `The folder for ${file} does not exist.`,
  noFile: (file: string): string => `There is no file ${file}.`,
  wouldOverwrite: (file: string): string =>
    `${file} is not an earlier backup, so it is not replaced. Choose another name.`,
  notABackup: (file: string): string =>
    `${file} is damaged, or is no Spieltisch database. Nothing was changed.`,
  newerBackup: (file: string): string =>
    `${file} needs a newer version of Spieltisch. Nothing was changed.`,
  inUse: (database: string): string =>
    `A server or another program has ${database} open. Stop it first. Nothing was changed.`,
  notWritten: (detail: string): string => `No backup was written: ${detail}`,
  notRestored: (detail: string): string => `The backup was not restored: ${detail}`,
};

const de: typeof en = {
  help: {
    backup: 'die SQLite-Datenbank eines Servers in eine Datei sichern, auch im Betrieb',
    target: 'die Zieldatei; eine frühere Sicherung wird ersetzt',
    restore: 'eine Sicherung zur Datenbank eines beendeten Servers machen',
    source: 'die Sicherung',
  },
  written: (file) => `Die Sicherung liegt in ${file}`,
  restored: (database) => `Die Sicherung ist jetzt die Datenbank: ${database}`,
  kept: (file) => `Die bisherige Datenbank bleibt erhalten als ${file}`,
  postgres:
    'DATABASE_URL nennt eine PostgreSQL-Datenbank. Nimm dafür pg_dump und pg_restore, oder --data für SQLite.',
  noDatabase: (database) =>
    `Unter ${database} liegt keine Datenbank. Gib den Ordner des Servers mit --data an.`,
  noFolder: (file) => `Den Ordner für ${file} gibt es nicht.`,
  noFile: (file) => `Die Datei ${file} gibt es nicht.`,
  wouldOverwrite: (file) =>
    `${file} ist keine frühere Sicherung und wird deshalb nicht ersetzt. Wähle einen anderen Namen.`,
  notABackup: (file) =>
    `${file} ist beschädigt oder keine Datenbank von Spieltisch. Nichts wurde geändert.`,
  newerBackup: (file) =>
    `${file} braucht eine neuere Version von Spieltisch. Nichts wurde geändert.`,
  inUse: (database) =>
    `Ein Server oder ein anderes Programm hat ${database} geöffnet. Beende es zuerst. Nichts wurde geändert.`,
  notWritten: (detail) => `Es wurde keine Sicherung geschrieben: ${detail}`,
  notRestored: (detail) => `Die Sicherung wurde nicht eingespielt: ${detail}`,
};

export const backupWords = { en, de }[language];
