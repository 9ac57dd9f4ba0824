import { games as listed } from '../../games/index.ts';
import { formats } from '../../text/format.ts';
import { language } from './language.ts';

const games = listed.map(({ id }) => id).join(', ');

const en = {
  help: {
    program: 'Card games and chess at one screen or across devices.',
    help: 'show this help',
    version: 'show the version',
    lang: 'de or en (default: from the locale)',
    play: 'play in the terminal',
    target: `one of ${games}, a game’s module, or a save, PGN or FEN to go on with`,
    player:
      'a seat, once for each: a name, a level such as :hard, a bot module, exec:COMMAND or uci:COMMAND',
    seats: 'how many play',
    option: 'one of the game’s options, such as rounds=5 (may be repeated)',
    seed: 'any text; the same seed gives the same cards',
    number: 'which game of a file with several, counted from 1',
    replay: 'print the log and the last position of each game in a file',
    file: 'a save, PGN or FEN; - reads standard input',
    json: 'print one status line per game instead',
    review: 'also judge every decision, and name the better move',
    pipe: 'answer each line of input with one status line, for programs',
    simulate: 'let computer players play each other',
    game: `one of ${games}, or a game’s module`,
    levels: 'the players with commas between them, such as ./bot.js,medium',
    threads: 'how many games to play at once (default: one for each core)',
    timeout: 'how many seconds a bot may take over a move (default: 10)',
    result: 'print the result as one line of JSON',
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
    seconds: (option: string, most: number): string =>
      `${option} must be a number of seconds such as 0.5, above 0 and at most ${most}.`,
    language: '--lang must be de or en.',
    noLevel: (text: string, levels: string): string =>
      `“${text}” names no level. This game’s levels are ${levels}.`,
    seats: (game: string, min: number, max: number): string =>
      `The number of players in ${game} is ${min === max ? min : `${min} to ${max}`}.`,
    morePlayersThanSeats: 'More players are named than --seats allows.',
    option: (text: string, names: readonly string[]): string =>
      `“${text}” sets no option. Write NAME=VALUE; this game has ${names.join(', ') || 'none'}.`,
    onlyNewGames:
      '--player, --seats, --option and --seed are for a new game. With a file, --player only gives a computer’s seat to a bot.',
    onlyFiles: '--game is for a file with several games.',
    chooseGame: (count: number): string =>
      `Choose one of this file’s games with --game N, from 1 to ${count}.`,
    seeHelp: 'See “spieltisch --help”.',
  },
  files: {
    ENOENT: (path: string): string => `${path}: there is no such file or folder.`,
    EISDIR: (path: string): string => `${path} is a folder, not a file.`,
    EACCES: (path: string): string => `${path}: permission denied.`,
    EROFS: (path: string): string => `${path}: the disk is read-only.`,
    ENOSPC: (path: string): string => `${path}: the disk is full.`,
    EEXIST: (path: string): string => `${path} exists already. Choose another name.`,
    other: (path: string, detail: string): string => `${path}: ${detail}`,
    noGameOrFile: (text: string): string => `“${text}” is neither a file nor one of ${games}.`,
  },
  play: {
    askName: (seat: string, usual: string): string => `${seat}, your name [${usual}]: `,
    logIsCut: 'The start of the log is missing here.',
    commands: 'Also: moves, hint, log, save [FILE], exit, help.',
    waitingFor: (name: string): string => `(waiting for ${name})`,
    passOn: 'Press Enter to cover the cards. ',
    cover: (name: string): string => `Pass the screen to ${name}. Enter shows the cards. `,
    afterEnd: 'Type “save [FILE]” for a file of your choice, or press Enter. ',
    retry: 'Press Enter to try again. ',
    hint: 'Hint',
    noHints: 'Hints are off at this table.',
    moreMoves: (count: number): string => `and ${count} more like these`,
    saved: (path: string): string => `Saved to ${path}.`,
    savedEveryMove: (path: string): string => `Every move is saved to ${path}.`,
    otherPlace: 'To keep the game somewhere else, type “save FILE”.',
    notSaved: 'The game is not being saved. To choose a place that works, type “save FILE”.',
    lastResort: 'The game could not be saved. Copy this into a file to keep it:',
    changedElsewhere: (path: string): string =>
      `${path} was changed elsewhere, so this game goes on as a copy.`,
    goOn: (path: string): string => `Go on with: spieltisch play ${path}`,
  },
  review: 'Review',
  noGame: 'No game is loaded. Send a save on one line first.',
  gameNumber: (number: number): string => `Game ${number}`,
  computerFailed: (detail: string): string => `The computer player failed: ${detail}`,
  unexpected: (detail: string): string => `Something went wrong: ${detail}`,
  simulate: {
    heading: (game: string, count: number, seed: string): string =>
      `${game}: ${formats.en.number(count)} ${count === 1 ? 'game' : 'games'}, seed “${seed}”`,
    rotation: (seats: number): string =>
      `Each deal is played ${seats === 2 ? 'twice, with the seats swapped' : `${seats} times, with the seats rotated`}.`,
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
    program: 'Kartenspiele und Schach an einem Bildschirm oder auf mehreren Geräten.',
    help: 'diese Hilfe zeigen',
    version: 'die Version zeigen',
    lang: 'de oder en (Vorgabe: nach der Systemsprache)',
    play: 'im Terminal spielen',
    target: `ein Spiel (${games}), sein Modul oder zum Weiterspielen ein Spielstand, PGN oder FEN`,
    player:
      'einmal pro Platz: ein Name, eine Stufe wie :hard, ein Bot-Modul, exec:BEFEHL oder uci:BEFEHL',
    seats: 'wie viele mitspielen',
    option: 'eine Option des Spiels, etwa rounds=5 (mehrfach möglich)',
    seed: 'beliebiger Text; derselbe Startwert ergibt dieselben Karten',
    number: 'welches Spiel einer Datei mit mehreren, gezählt ab 1',
    replay: 'Verlauf und letzte Stellung jedes Spiels einer Datei ausgeben',
    file: 'ein Spielstand, PGN oder FEN; - liest die Standardeingabe',
    json: 'stattdessen eine Statuszeile pro Spiel ausgeben',
    review: 'auch jede Entscheidung beurteilen und den besseren Zug nennen',
    pipe: 'für Programme: jede Eingabezeile mit einer Statuszeile beantworten',
    simulate: 'Computer gegeneinander spielen lassen',
    game: `das Spiel (${games}) oder sein Modul`,
    levels: 'die Teilnehmer mit Kommas dazwischen, etwa ./bot.js,medium',
    threads: 'wie viele Spiele gleichzeitig laufen (Vorgabe: eines pro Kern)',
    timeout: 'wie viele Sekunden ein Bot für einen Zug brauchen darf (Vorgabe: 10)',
    result: 'das Ergebnis als eine Zeile JSON ausgeben',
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
    seconds: (option, most) =>
      `${option} muss eine Zahl von Sekunden wie 0.5 sein, über 0 und höchstens ${most}.`,
    language: '--lang muss de oder en sein.',
    noLevel: (text, levels) => `„${text}“ nennt keine Stufe. Die Stufen dieses Spiels: ${levels}.`,
    seats: (game, min, max) =>
      `Die Spielerzahl bei ${game} ist ${min === max ? min : `${min} bis ${max}`}.`,
    morePlayersThanSeats: 'Es sind mehr Spieler genannt, als --seats erlaubt.',
    option: (text, names) =>
      `„${text}“ setzt keine Option. Schreibe NAME=WERT; dieses Spiel hat ${names.join(', ') || 'keine'}.`,
    onlyNewGames:
      '--player, --seats, --option und --seed gelten für ein neues Spiel. Bei einer Datei gibt --player nur den Platz eines Computers an einen Bot.',
    onlyFiles: '--game gilt für eine Datei mit mehreren Spielen.',
    chooseGame: (count) => `Wähle mit --game N ein Spiel dieser Datei, von 1 bis ${count}.`,
    seeHelp: 'Siehe „spieltisch --help“.',
  },
  files: {
    ENOENT: (path) => `${path}: Datei oder Ordner nicht gefunden.`,
    EISDIR: (path) => `${path} ist ein Ordner, keine Datei.`,
    EACCES: (path) => `${path}: keine Berechtigung.`,
    EROFS: (path) => `${path}: Der Datenträger ist schreibgeschützt.`,
    ENOSPC: (path) => `${path}: Der Datenträger ist voll.`,
    EEXIST: (path) => `${path} gibt es schon. Wähle einen anderen Namen.`,
    other: (path, detail) => `${path}: ${detail}`,
    noGameOrFile: (text) => `„${text}“ ist weder eine Datei noch ein Spiel (${games}).`,
  },
  play: {
    askName: (seat, usual) => `${seat}, dein Name [${usual}]: `,
    logIsCut: 'Der Anfang des Verlaufs fehlt hier.',
    commands: 'Außerdem: moves, hint, log, save [DATEI], exit, help.',
    waitingFor: (name) => `(${name} ist dran)`,
    passOn: 'Drücke Enter, um die Karten zu verdecken. ',
    cover: (name) => `Gib den Bildschirm an ${name} weiter. Enter zeigt die Karten. `,
    afterEnd:
      'Mit „save [DATEI]“ speicherst du das Spiel in einer Datei deiner Wahl, Enter beendet. ',
    retry: 'Drücke Enter, um es erneut zu versuchen. ',
    hint: 'Tipp',
    noHints: 'An diesem Tisch gibt es keine Tipps.',
    moreMoves: (count) => `und ${count} weitere dieser Art`,
    saved: (path) => `Gespeichert in ${path}.`,
    savedEveryMove: (path) => `Jeder Zug wird in ${path} gespeichert.`,
    otherPlace: 'Mit „save DATEI“ wählst du einen anderen Ort.',
    notSaved:
      'Das Spiel wird nicht gespeichert. Mit „save DATEI“ wählst du einen Ort, an dem es geht.',
    lastResort:
      'Das Spiel ließ sich nicht speichern. Kopiere das hier in eine Datei, um es zu behalten:',
    changedElsewhere: (path) =>
      `${path} wurde anderswo geändert. Dieses Spiel geht als Kopie weiter.`,
    goOn: (path) => `Weiter geht es mit: spieltisch play ${path}`,
  },
  review: 'Analyse',
  noGame: 'Es ist kein Spiel geladen. Sende zuerst einen Spielstand in einer Zeile.',
  gameNumber: (number) => `Spiel ${number}`,
  computerFailed: (detail) => `Fehler beim Computerspieler: ${detail}`,
  unexpected: (detail) => `Etwas ist schiefgegangen: ${detail}`,
  simulate: {
    heading: (game, count, seed) =>
      `${game}: ${formats.de.number(count)} ${count === 1 ? 'Spiel' : 'Spiele'}, Startwert „${seed}“`,
    rotation: (seats) =>
      `Jede Verteilung wird ${seats === 2 ? 'zweimal gespielt, mit getauschten' : `${seats}-mal gespielt, mit reihum wechselnden`} Plätzen.`,
    interval: (low, high) => `95-%-Intervall ${low} bis ${high}`,
    tooFew: 'zu wenige Spiele für ein Intervall',
    pace: (ms) => `${ms} ms pro Entscheidung`,
  },
};

export const cliWords = { en, de }[language];
