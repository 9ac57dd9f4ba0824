import { formats } from '../../text/format.ts';
import { language } from './language.ts';

const { number, rounded } = formats[language];

const en = {
  help: {
    command: 'let bots, programs and levels all play each other, and rate them',
    player:
      'once for each: a level, a bot module, exec:COMMAND or uci:COMMAND, with NAME: in front if you like',
    games: 'how many games each grouping plays (default: 20)',
    keep: 'write every game and a page of results to this folder',
    startup: 'how many seconds more a program has for its first move (default: 1)',
  },
  nameTwice: (name: string): string => `Two different players are called “${name}”.`,
  tooFewPlayers: (needed: number): string =>
    `This tournament needs at least ${needed} players. Name each with --player; a level such as medium is one too.`,
  tooManyGames: (total: number, most: number): string =>
    `That would be ${number(total)} games, and the most is ${number(most)}. Lower --games or --seats.`,
  folderInUse: (path: string): string =>
    `${path} already holds a page or games of a tournament. Choose another folder.`,
  title: (game: string): string => `${game} tournament`,
  summary: (players: number, seats: number, games: number, seed: string): string =>
    `${players} players, ${seats} at a table, ${number(games)} ${games === 1 ? 'game' : 'games'}, seed “${seed}”.`,
  interrupted: (games: number, planned: number): string =>
    `It was stopped after ${number(games)} of ${number(planned)} games, so some players have met more often than others.`,
  columns: {
    player: 'Player',
    rating: 'Rating',
    interval: '95% interval',
    wins: 'Wins',
    games: 'Games',
    forfeits: 'Forfeits',
    pace: 'A move',
  },
  range: (low: string, high: string): string => `${low} to ${high}`,
  ratings: 'Ratings',
  standings: 'Standings',
  plotLegend:
    'A dot is a rating, and its line the 95% interval. Where two lines overlap much, luck may have decided their order. The field’s mean is 1500, and 400 points more are ten wins to one.',
  method: (seats: number, seconds: number): string =>
    `${seats > 1 ? 'Every grouping played the same deals, in every rotation of the seats.' : 'All played the same deals, and the best score on a deal won it.'} A tie splits a win. A bot that crashed, moved illegally or took more than ${rounded(seconds)} s forfeited that game.`,
  whoBeatWhom: 'Who beat whom',
  crossLegend: 'How often the row’s player was ahead of the column’s, in percent. A tie is a half.',
  times: (count: number, first: number): string =>
    count === 1 ? `Game ${first}:` : `${number(count)} games, first in ${first}:`,
  moreReasons: (count: number): string => `And ${count} more ${count === 1 ? 'cause' : 'causes'}.`,
  printed: 'It last printed:',
  gamesLegend:
    'Each game is a file beside this page. Import it into Spieltisch to replay and review it.',
  against: (names: string): string => `Against ${names}`,
  outcomes: { won: 'won', tied: 'tied', lost: 'lost', forfeited: 'forfeited', played: 'played' },
  keptIn: (path: string): string => `The results are in ${path}, and the games beside it.`,
};

const de: typeof en = {
  help: {
    command: 'Bots, Programme und Stufen alle gegeneinander spielen lassen und werten',
    player:
      'einmal pro Teilnehmer: eine Stufe, ein Bot-Modul, exec:BEFEHL oder uci:BEFEHL, auf Wunsch mit NAME: davor',
    games: 'wie viele Spiele jede Gruppe spielt (Vorgabe: 20)',
    keep: 'alle Spiele und eine Ergebnisseite in diesen Ordner schreiben',
    startup: 'wie viele Sekunden mehr ein Programm für seinen ersten Zug hat (Vorgabe: 1)',
  },
  nameTwice: (name) => `Zwei verschiedene Teilnehmer heißen „${name}“.`,
  tooFewPlayers: (needed) =>
    `Dieses Turnier braucht mindestens ${needed} Teilnehmer. Nenne jeden mit --player; auch eine Stufe wie medium ist einer.`,
  tooManyGames: (total, most) =>
    `Das wären ${number(total)} Spiele, möglich sind ${number(most)}. Wähle weniger --games oder --seats.`,
  folderInUse: (path) =>
    `In ${path} liegen schon eine Seite oder Spiele eines Turniers. Wähle einen anderen Ordner.`,
  title: (game) => `Turnier: ${game}`,
  summary: (players, seats, games, seed) =>
    `${players} Teilnehmer, ${seats} pro Tisch, ${number(games)} ${games === 1 ? 'Spiel' : 'Spiele'}, Startwert „${seed}“.`,
  interrupted: (games, planned) =>
    `Es wurde nach ${number(games)} von ${number(planned)} Spielen abgebrochen, also sind sich nicht alle gleich oft begegnet.`,
  columns: {
    player: 'Teilnehmer',
    rating: 'Wertung',
    interval: '95-%-Intervall',
    wins: 'Siege',
    games: 'Spiele',
    forfeits: 'Verwirkt',
    pace: 'Pro Zug',
  },
  range: (low, high) => `${low} bis ${high}`,
  ratings: 'Wertungen',
  standings: 'Tabelle',
  plotLegend:
    'Ein Punkt ist eine Wertung, seine Linie das 95-%-Intervall. Wo sich zwei Linien stark überlappen, kann Glück die Reihenfolge bestimmt haben. Das Mittel des Feldes ist 1500, und 400 Punkte mehr sind zehn Siege zu einem.',
  method: (seats, seconds) =>
    `${seats > 1 ? 'Jede Gruppe hat dieselben Verteilungen gespielt, mit reihum wechselnden Plätzen.' : 'Alle haben dieselben Verteilungen gespielt, und das beste Ergebnis hat jeweils gewonnen.'} Ein Gleichstand teilt den Sieg. Ein Bot, der abstürzte, unerlaubt zog oder mehr als ${rounded(seconds)} s brauchte, hat das Spiel verwirkt.`,
  whoBeatWhom: 'Wer wen geschlagen hat',
  crossLegend: 'Wie oft die Zeile vor der Spalte lag, in Prozent. Ein Gleichstand zählt halb.',
  times: (count, first) =>
    count === 1 ? `Spiel ${first}:` : `${number(count)} Spiele, zuerst in ${first}:`,
  moreReasons: (count) => `Und ${count} ${count === 1 ? 'weiterer Grund' : 'weitere Gründe'}.`,
  printed: 'Zuletzt ausgegeben:',
  gamesLegend:
    'Jedes Spiel ist eine Datei neben dieser Seite. Importiere sie in Spieltisch, um es nachzuspielen und auszuwerten.',
  against: (names) => `Gegen ${names}`,
  outcomes: {
    won: 'gewonnen',
    tied: 'geteilt',
    lost: 'verloren',
    forfeited: 'verwirkt',
    played: 'gespielt',
  },
  keptIn: (path) => `Die Ergebnisse stehen in ${path}, die Spiele daneben.`,
};

export const tournamentWords = { en, de }[language];
