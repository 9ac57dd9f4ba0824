import { formats } from '../../text/format.ts';
import { language } from './language.ts';

const en = {
  noPlayer: (text: string, levels: string): string =>
    `“${text}” is not a level, nor the file of a bot. This game’s levels are ${levels}. A program is named as exec:COMMAND.`,
  noCommand: (text: string): string => `“${text}” names no command.`,
  noProgram: (program: string): string =>
    `There is no program “${program}”, or it may not be run. One in this folder begins with ./ and needs chmod +x.`,
  noModule: (path: string): string =>
    `“${path}” is not JavaScript or TypeScript. Name the command that runs it, as in "exec:python3 bot.py".`,
  noClock: 'No clock runs here, so that a seed repeats. --timeout limits each move.',
  noShell: (text: string): string =>
    `“${text}” needs a shell. Put its special characters in quotes, or write exec:sh -c '…'.`,
  onlyChess: (text: string): string => `“${text}” is an engine, and plays only chess.`,
  noOption: (name: string, names: readonly string[]): string =>
    `The engine has no option “${name}”. It has ${names.join(', ') || 'none'}.`,
  badValue: (name: string, value: string, allowed: string): string =>
    `The engine’s ${name} cannot be “${value}”. It takes ${allowed}.`,
  between: (least: string, most: string): string => `a whole number from ${least} to ${most}`,
  fromOne: 'a whole number from 1',
  notLoaded: (detail: string): string => `The bot cannot be loaded: ${detail}`,
  notStarted: (detail: string): string => `The bot cannot be started: ${detail}`,
  noFunction: (): string => 'The bot’s default export is not a function.',
  threw: (detail: string): string => `The bot threw an error: ${detail}`,
  ended: (status: string): string => `The bot ended, with status ${status}.`,
  late: (seconds: number): string =>
    `The bot did not answer within ${formats.en.rounded(seconds)} s.`,
  neverAnswered: 'That was its first answer, with extra time to start. Does it flush its line?',
  flood: 'The bot printed without end.',
  unasked: (line: string): string =>
    `The bot printed “${line}” without being asked. All but its move belongs on standard error.`,
  illegal: (move: string, why: string): string => `The bot’s move “${move}” is illegal. ${why}`,
  notItsChoice: 'A bot has no say in how long a game goes on.',
  shownBy: 'This is the game up to that decision, for “spieltisch replay -” or “spieltisch pipe”:',
};

const de: typeof en = {
  noPlayer: (text, levels) =>
    `„${text}“ ist keine Stufe und keine Datei mit einem Bot. Die Stufen dieses Spiels: ${levels}. Ein Programm heißt exec:BEFEHL.`,
  noCommand: (text) => `„${text}“ nennt keinen Befehl.`,
  noProgram: (program) =>
    `Es gibt kein Programm „${program}“, oder es ist nicht ausführbar. Eines in diesem Ordner beginnt mit ./ und braucht chmod +x.`,
  noModule: (path) =>
    `„${path}“ ist weder JavaScript noch TypeScript. Nenne den Befehl, der es ausführt, etwa "exec:python3 bot.py".`,
  noClock:
    'Hier läuft keine Uhr, damit sich ein Startwert wiederholt. --timeout begrenzt jeden Zug.',
  noShell: (text) =>
    `„${text}“ braucht eine Shell. Setze die Sonderzeichen in Anführungszeichen oder schreibe exec:sh -c '…'.`,
  onlyChess: (text) => `„${text}“ ist eine Engine und spielt nur Schach.`,
  noOption: (name, names) =>
    `Die Engine hat keine Option „${name}“. Sie hat ${names.join(', ') || 'keine'}.`,
  badValue: (name, value, allowed) =>
    `${name} kann bei dieser Engine nicht „${value}“ sein. Erlaubt: ${allowed}.`,
  between: (least, most) => `eine ganze Zahl von ${least} bis ${most}`,
  fromOne: 'eine ganze Zahl ab 1',
  notLoaded: (detail) => `Der Bot lässt sich nicht laden: ${detail}`,
  notStarted: (detail) => `Der Bot lässt sich nicht starten: ${detail}`,
  noFunction: () => 'Der Default-Export des Bots ist keine Funktion.',
  threw: (detail) => `Der Bot hat einen Fehler geworfen: ${detail}`,
  ended: (status) => `Der Bot hat sich beendet, mit Status ${status}.`,
  late: (seconds) =>
    `Der Bot hat nicht innerhalb von ${formats.de.rounded(seconds)} s geantwortet.`,
  neverAnswered: 'Es war seine erste Antwort, mit Zusatzzeit zum Starten. Fehlt ein flush?',
  flood: 'Der Bot hört nicht auf zu schreiben.',
  unasked: (line) =>
    `Der Bot hat ungefragt „${line}“ geschrieben. Alles außer seinem Zug gehört in die Standardfehlerausgabe.`,
  illegal: (move, why) => `Der Zug „${move}“ des Bots ist nicht erlaubt. ${why}`,
  notItsChoice: 'Ein Bot entscheidet nicht, wie lange ein Spiel dauert.',
  shownBy:
    'Das ist das Spiel bis zu dieser Entscheidung, für „spieltisch replay -“ oder „spieltisch pipe“:',
};

export const botWords = { en, de }[language];
