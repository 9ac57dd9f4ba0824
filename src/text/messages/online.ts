import type { Translated } from '../../../machines/core/language.ts';
import type { Proposal } from '../../../machines/room/room.ts';

const MINUTE_S = 60;

/** Such as "in 3 minutes". */
function after(seconds: number, locale: string): string {
  const format = new Intl.RelativeTimeFormat(locale);
  return seconds < MINUTE_S
    ? format.format(seconds, 'second')
    : format.format(Math.ceil(seconds / MINUTE_S), 'minute');
}

const en = {
  badRequest: 'The request is not one that this server knows, or has no object as its payload.',
  tooLarge: (kilobytes: number): string => `A request may have at most ${kilobytes} kB.`,
  preset: (field: string): string =>
    `A shared table cannot have “${field}”: the server shuffles, and the game starts afresh.`,
  overAtOnce: 'With this setup the game would be over before the first move.',
  noSuchTable: 'There is no such table. The code may be mistyped, or the table has expired.',
  notLoaded: (game: string): string =>
    `This table plays “${game}”, which the server has not loaded. The table is kept, and opens again once the server is started with --load and that game.`,
  tableFull: 'All seats at this table are taken.',
  wrongToken: 'That token holds no seat at this table.',
  notAttending: 'Attend a table first.',
  notSeated: 'You have no seat at this table.',
  notStarted: 'The game starts when every seat is taken.',
  notCreator: 'Only whoever set up the table can change its seats.',
  cannotFree: 'Only a seat that a guest or a computer has taken can be freed, before the game.',
  cannotFill: 'The computer can take only a seat that is open.',
  notNow: 'That is not possible now.',
  tooFew: (least: number): string => `This game needs at least ${least} players.`,
  notInMatch: 'Only its own players decide whether a match goes on.',
  nobodyIsGone: 'Nobody has been waited for long enough to go on without them.',
  noGameNamed: 'Name the game that is to come next.',
  noPlayers: 'The setup of a next game has no “players”. Those who agree play it.',
  noPushService: 'This browser’s push service is not one that the server sends to.',
  questionOver: 'That question is no longer open, so nothing has changed.',
  overtakenBy: {
    move: 'The game went on before your move arrived, so it was not made.',
    sitOut: 'Your move did not arrive in time and was not made. You are sitting out.',
  },
  tooFast: (seconds: number): string =>
    `That was too much at once. Try again ${after(seconds, 'en')}.`,
  unavailable: 'The server cannot save anything at the moment. Try again shortly.',
  uncertain:
    'The database has not answered, so the server cannot tell yet whether this was saved. Try again shortly.',
  unreachable: 'The server cannot be reached.',
};

const de: typeof en = {
  badRequest: 'Diese Anfrage kennt der Server nicht, oder ihr Inhalt ist kein Objekt.',
  tooLarge: (kilobytes) => `Eine Anfrage darf höchstens ${kilobytes} kB groß sein.`,
  preset: (field) =>
    `An einem gemeinsamen Tisch gibt es kein „${field}“: Der Server mischt, und das Spiel beginnt von vorn.`,
  overAtOnce: 'So wäre das Spiel schon vor dem ersten Zug zu Ende.',
  noSuchTable:
    'Diesen Tisch gibt es nicht. Vielleicht ist der Code vertippt oder der Tisch abgelaufen.',
  notLoaded: (game) =>
    `An diesem Tisch wird „${game}“ gespielt, und dieses Spiel hat der Server nicht geladen. Der Tisch bleibt erhalten und öffnet sich wieder, sobald der Server mit --load und diesem Spiel startet.`,
  tableFull: 'An diesem Tisch sind alle Plätze besetzt.',
  wrongToken: 'Zu diesem Schlüssel gehört kein Platz an diesem Tisch.',
  notAttending: 'Öffne zuerst einen Tisch.',
  notSeated: 'Du hast keinen Platz an diesem Tisch.',
  notStarted: 'Das Spiel beginnt, sobald alle Plätze besetzt sind.',
  notCreator: 'Plätze ändert nur, wer den Tisch eröffnet hat.',
  cannotFree: 'Nur der Platz eines Gasts oder Computers lässt sich freigeben, vor dem Spiel.',
  cannotFill: 'Der Computer kann nur einen freien Platz nehmen.',
  notNow: 'Das geht gerade nicht.',
  tooFew: (least) => `Dieses Spiel braucht mindestens ${least} Spieler.`,
  notInMatch: 'Ob ein Match weitergeht, entscheiden nur seine Spieler.',
  nobodyIsGone: 'Auf niemanden wird schon so lange gewartet, dass es ohne ihn weitergehen dürfte.',
  noGameNamed: 'Nenne das Spiel, das als Nächstes kommen soll.',
  noPlayers: 'Das Setup eines nächsten Spiels hat keine „players“. Wer zustimmt, spielt mit.',
  noPushService: 'An den Push-Dienst dieses Browsers sendet der Server nicht.',
  questionOver: 'Die Frage ist nicht mehr offen, deshalb bleibt alles, wie es ist.',
  overtakenBy: {
    move: 'Das Spiel ging weiter, bevor dein Zug ankam. Er wurde nicht ausgeführt.',
    sitOut: 'Dein Zug kam nicht rechtzeitig an und wurde nicht ausgeführt. Du setzt aus.',
  },
  tooFast: (seconds) =>
    `Das war zu viel auf einmal. Versuch es ${after(seconds, 'de')} noch einmal.`,
  unavailable: 'Der Server kann gerade nichts speichern. Versuch es gleich noch einmal.',
  uncertain:
    'Die Datenbank hat nicht geantwortet. Der Server weiß deshalb noch nicht, ob das gespeichert wurde. Versuch es gleich noch einmal.',
  unreachable: 'Der Server ist nicht erreichbar.',
};

export const serverWords = { en, de };

const englishTable = {
  you: 'you',
  guest: 'Guest',
  computer: (level: string): string => `With a computer, ${level}`,
  hintsOn: 'Hints allowed',
  hintsOff: 'No hints',
  waits: (time: string): string => `Waits ${time} for a player`,
  yourTurn: 'It is your turn.',
  gameWith: (game: string, names: string): string => `${game} with ${names}`,
  hasCome: (name: string): string => `${name} has come.`,
  reactions: { wellPlayed: 'Well played', oops: 'Oops', yourTurn: 'Your turn', thanks: 'Thanks' },
};

const germanTable: typeof englishTable = {
  you: 'du',
  guest: 'Gast',
  computer: (level) => `Mit Computer, ${level}`,
  hintsOn: 'Tipps erlaubt',
  hintsOff: 'Ohne Tipps',
  waits: (time) => `Wartet ${time} auf einen Spieler`,
  yourTurn: 'Du bist am Zug.',
  gameWith: (game, names) => `${game} mit ${names}`,
  hasCome: (name) => `${name} ist gekommen.`,
  reactions: {
    wellPlayed: 'Gut gespielt',
    oops: 'Hoppla',
    yourTurn: 'Du bist dran',
    thanks: 'Danke',
  },
};

/** For a table's terms, in the app and in the terminal. */
export const tableWords = { en: englishTable, de: germanTable };

type Question = (name: string, subject: string) => string;

/** Who asks for what. The subject is a move, or the next game. */
export const questionWords: Translated<Record<Proposal, Question>> = {
  en: {
    takeback: (name) => `${name} asks to take back a move.`,
    move: (name, move) => `${name} asks to play “${move}”.`,
    rematch: (name) => `${name} asks for a rematch.`,
    next: (name, game) => `${name} proposes ${game}.`,
  },
  de: {
    takeback: (name) => `${name} möchte einen Zug zurücknehmen.`,
    move: (name, move) => `${name} möchte „${move}“ spielen.`,
    rematch: (name) => `${name} möchte eine Revanche.`,
    next: (name, game) => `${name} schlägt ${game} vor.`,
  },
};
