import { GAME_IDS } from '../games/list.ts';
import { formats } from '../text/format.ts';

const games = GAME_IDS.join(', ');

const en = {
  help: {
    program: 'Kartentreppe, Blackjack and chess for people who share one screen.',
    help: 'show this help',
    version: 'show the version',
    lang: 'de or en (default: from the locale)',
    serve: 'serve the app and print its address (the default)',
    port: (usual: number): string => `the port; 0 takes any free one (default: ${usual})`,
    host: 'the address to listen on (default: this computer only)',
    play: 'play in the terminal',
    target: `one of ${games}, or a save, PGN or FEN to go on with`,
    player: 'a seat, once for each: a name, or :easy, :medium or :hard for a computer',
    seed: 'any text; the same seed gives the same cards',
    number: 'which game of a file with several, counted from 1',
    replay: 'print the log and the last position of each game in a file',
    file: 'a save, PGN or FEN; - reads standard input',
    json: 'print one status line per game instead',
    pipe: 'answer each line of input with one status line, for programs',
    simulate: 'let computer players play each other',
    game: `one of ${games}`,
    levels: 'a level for each seat, such as hard,medium',
    games: 'how many games to play',
    /** Commander's own headings, which are English. */
    title: (title: string): string => title,
  },
  usage: {
    unknownOption: (option: string): string => `There is no option ${option}.`,
    unknownCommand: (command: string): string => `There is no command ${command}.`,
    missing: (what: string): string => `${what} needs a value.`,
    tooMany: 'There are too many arguments.',
    wholeNumber: (option: string, least: number, most: number): string =>
      `${option} must be a whole number from ${least} to ${most}.`,
    language: '--lang must be de or en.',
    level: (text: string): string =>
      `“${text}” is not a level. The levels are easy, medium and hard.`,
    onlyNewGames: '--player and --seed are for a new game, not for a file.',
    onlyFiles: '--game is for a file with several games.',
    chooseGame: (count: number): string =>
      `Choose one of this file’s games with --game N, from 1 to ${count}.`,
    seeHelp: 'See “spieltisch --help”.',
  },
  files: {
    ENOENT: (path: string): string => `${path}: there is no such file or folder.`,
    EISDIR: (path: string): string => `${path} is a folder, not a file.`,
    EACCES: (path: string): string => `${path}: permission denied.`,
    EEXIST: (path: string): string => `${path} exists already. Choose another name.`,
    other: (path: string, detail: string): string => `${path}: ${detail}`,
    noGameOrFile: (text: string): string => `“${text}” is neither a file nor one of ${games}.`,
  },
  serve: {
    running: (address: string): string => `Spieltisch is running at ${address}`,
    stop: 'Press Ctrl-C to stop.',
    movedOn: (port: number): string =>
      `Port ${port} is taken, so another is used. A browser keeps saved games per address.`,
    taken: (port: number): string => `Port ${port} is taken. Choose another with --port.`,
    failed: (address: string, detail: string): string => `Cannot listen on ${address}: ${detail}`,
  },
  play: {
    askName: (seat: string, usual: string): string => `${seat}, your name [${usual}]: `,
    commands: 'Also: moves, hint, log, save [FILE], exit, help.',
    passOn: 'Press Enter to cover the cards. ',
    cover: (name: string): string => `Pass the screen to ${name}. Enter shows the cards. `,
    afterEnd: 'Type “save [FILE]” to keep the game, or press Enter. ',
    hint: 'Hint',
    saved: (path: string): string => `Saved to ${path}.`,
    goOn: (path: string): string => `Go on with: spieltisch play ${path}`,
  },
  noGame: 'No game is loaded. Send a save on one line first.',
  gameNumber: (number: number): string => `Game ${number}`,
  computerFailed: (detail: string): string => `The computer player failed: ${detail}`,
  unexpected: (detail: string): string => `Something went wrong: ${detail}`,
  simulate: {
    heading: (game: string, count: number, seed: string): string =>
      `${game}: ${formats.en.number(count)} ${count === 1 ? 'game' : 'games'}, seed “${seed}”`,
    duel: 'Share of the points, a tie as a half. Each deal is played twice, with the seats swapped.',
    house: 'Return per chip bet.',
    interval: (low: string, high: string): string => `95% interval ${low} to ${high}`,
    tooFew: 'too few games for an interval',
    pace: (ms: string): string => `${ms} ms a decision`,
  },
};

const GERMAN_TITLES: Readonly<Record<string, string>> = {
  'Usage:': 'Aufruf:',
  'Arguments:': 'Argumente:',
  'Options:': 'Optionen:',
  'Global Options:': 'Allgemeine Optionen:',
  'Commands:': 'Befehle:',
};

const de: typeof en = {
  help: {
    program: 'Kartentreppe, Blackjack und Schach für alle, die sich einen Bildschirm teilen.',
    help: 'diese Hilfe zeigen',
    version: 'die Version zeigen',
    lang: 'de oder en (Vorgabe: nach der Systemsprache)',
    serve: 'die App bereitstellen und ihre Adresse ausgeben (Vorgabe)',
    port: (usual) => `der Port; 0 nimmt irgendeinen freien (Vorgabe: ${usual})`,
    host: 'die Adresse des Servers (Vorgabe: nur dieser Rechner)',
    play: 'im Terminal spielen',
    target: `ein Spiel (${games}) oder zum Weiterspielen ein Spielstand, PGN oder FEN`,
    player: 'einmal pro Platz: ein Name oder :easy, :medium, :hard für den Computer',
    seed: 'beliebiger Text; derselbe Startwert ergibt dieselben Karten',
    number: 'welches Spiel einer Datei mit mehreren, gezählt ab 1',
    replay: 'Verlauf und letzte Stellung jedes Spiels einer Datei ausgeben',
    file: 'ein Spielstand, PGN oder FEN; - liest die Standardeingabe',
    json: 'stattdessen eine Statuszeile pro Spiel ausgeben',
    pipe: 'für Programme: jede Eingabezeile mit einer Statuszeile beantworten',
    simulate: 'Computer gegeneinander spielen lassen',
    game: `das Spiel: ${games}`,
    levels: 'eine Stufe pro Platz, etwa hard,medium',
    games: 'wie viele Spiele gespielt werden',
    title: (title) => GERMAN_TITLES[title] ?? title,
  },
  usage: {
    unknownOption: (option) => `Die Option ${option} gibt es nicht.`,
    unknownCommand: (command) => `Den Befehl ${command} gibt es nicht.`,
    missing: (what) => `Für ${what} fehlt ein Wert.`,
    tooMany: 'Das sind zu viele Argumente.',
    wholeNumber: (option, least, most) =>
      `${option} muss eine ganze Zahl von ${least} bis ${most} sein.`,
    language: '--lang muss de oder en sein.',
    level: (text) => `„${text}“ ist keine Stufe. Es gibt easy, medium und hard.`,
    onlyNewGames: '--player und --seed gelten für ein neues Spiel, nicht für eine Datei.',
    onlyFiles: '--game gilt für eine Datei mit mehreren Spielen.',
    chooseGame: (count) => `Wähle mit --game N ein Spiel dieser Datei, von 1 bis ${count}.`,
    seeHelp: 'Siehe „spieltisch --help“.',
  },
  files: {
    ENOENT: (path) => `${path}: Datei oder Ordner nicht gefunden.`,
    EISDIR: (path) => `${path} ist ein Ordner, keine Datei.`,
    EACCES: (path) => `${path}: keine Berechtigung.`,
    EEXIST: (path) => `${path} gibt es schon. Wähle einen anderen Namen.`,
    other: (path, detail) => `${path}: ${detail}`,
    noGameOrFile: (text) => `„${text}“ ist weder eine Datei noch ein Spiel (${games}).`,
  },
  serve: {
    running: (address) => `Spieltisch läuft unter ${address}`,
    stop: 'Beenden mit Strg+C.',
    movedOn: (port) =>
      `Port ${port} ist belegt, daher wird ein anderer verwendet. Der Browser speichert Spiele je Adresse.`,
    taken: (port) => `Port ${port} ist belegt. Wähle mit --port einen anderen.`,
    failed: (address, detail) => `${address} lässt sich nicht öffnen: ${detail}`,
  },
  play: {
    askName: (seat, usual) => `${seat}, dein Name [${usual}]: `,
    commands: 'Außerdem: moves, hint, log, save [DATEI], exit, help.',
    passOn: 'Drücke Enter, um die Karten zu verdecken. ',
    cover: (name) => `Gib den Bildschirm an ${name} weiter. Enter zeigt die Karten. `,
    afterEnd: 'Mit „save [DATEI]“ speicherst du das Spiel, Enter beendet. ',
    hint: 'Tipp',
    saved: (path) => `Gespeichert in ${path}.`,
    goOn: (path) => `Weiter geht es mit: spieltisch play ${path}`,
  },
  noGame: 'Es ist kein Spiel geladen. Sende zuerst einen Spielstand in einer Zeile.',
  gameNumber: (number) => `Spiel ${number}`,
  computerFailed: (detail) => `Fehler beim Computerspieler: ${detail}`,
  unexpected: (detail) => `Etwas ist schiefgegangen: ${detail}`,
  simulate: {
    heading: (game, count, seed) =>
      `${game}: ${formats.de.number(count)} ${count === 1 ? 'Spiel' : 'Spiele'}, Startwert „${seed}“`,
    duel: 'Anteil an den Punkten, ein Unentschieden zählt halb. Jede Verteilung wird zweimal gespielt, mit getauschten Plätzen.',
    house: 'Ertrag pro gesetztem Chip.',
    interval: (low, high) => `95-%-Intervall ${low} bis ${high}`,
    tooFew: 'zu wenige Spiele für ein Intervall',
    pace: (ms) => `${ms} ms pro Entscheidung`,
  },
};

export const cliWords = { en, de };
