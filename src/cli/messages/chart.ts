import { language } from './language.ts';

const en = {
  command: 'print a statechart',
  name: 'a game or its module, or host, table, visit, connection, room or duties',
  format: 'json, mermaid or svg (default: json)',
  unknown: (text: string, options: string): string => `“${text}” is none of ${options}.`,
};

const de: typeof en = {
  command: 'ein Zustandsdiagramm ausgeben',
  name: 'ein Spiel, sein Modul oder host, table, visit, connection, room oder duties',
  format: 'json, mermaid oder svg (Standard: json)',
  unknown: (text, options) => `„${text}“ ist keins von ${options}.`,
};

export const chartWords = { en, de }[language];
