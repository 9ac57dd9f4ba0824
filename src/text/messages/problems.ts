import {
  MAX_FILE_MEGABYTES,
  MAX_GAMES_IN_FILE,
  MAX_MOVES,
  MAX_NAME_LENGTH,
} from '../../../machines/core/limits.ts';
import { formats } from '../format.ts';

/** What a field failed to be, by the name given to a check or else by the kind of issue. */
type Demand = (expected: string, found: string) => string;

const englishDemands = {
  present: () => 'is missing',
  object: (_, found) => `must be an object in braces, not ${found}`,
  array: (_, found) => `must be a list, not ${found}`,
  string: (_, found) => `must be text in quotes, not ${found}`,
  number: (_, found) => `must be a number, not ${found}`,
  boolean: (_, found) => `must be true or false, not ${found}`,
  integer: (_, found) => `must be a whole number, not ${found}`,
  min_value: (least, found) => `must be at least ${least}, not ${found}`,
  max_value: (most, found) => `must be at most ${most}, not ${found}`,
  picklist: (options, found) => `must be ${options}, not ${found}`,
  length: (count, found) => `must have ${count} entries, not ${found}`,
  min_length: (least, found) => `has ${found} entries but needs at least ${least}`,
  max_length: (most, found) => `has ${found} entries but may have at most ${most}`,
  card: (_, found) => `must be a card such as "JH" or "10S", not ${found}`,
  unrepeated: (_, found) => `repeats the card ${found}`,
  filled: () => 'is empty',
  shortName: () => `is too long: a name has at most ${MAX_NAME_LENGTH} characters`,
} satisfies Record<string, Demand>;

const germanDemands: Record<keyof typeof englishDemands, Demand> = {
  present: () => 'fehlt',
  object: (_, found) => `muss ein Objekt in geschweiften Klammern sein, nicht ${found}`,
  array: (_, found) => `muss eine Liste sein, nicht ${found}`,
  string: (_, found) => `muss Text in Anführungszeichen sein, nicht ${found}`,
  number: (_, found) => `muss eine Zahl sein, nicht ${found}`,
  boolean: (_, found) => `muss true oder false sein, nicht ${found}`,
  integer: (_, found) => `muss eine ganze Zahl sein, nicht ${found}`,
  min_value: (least, found) => `muss mindestens ${least} sein, nicht ${found}`,
  max_value: (most, found) => `darf höchstens ${most} sein, nicht ${found}`,
  picklist: (options, found) => `muss ${options} sein, nicht ${found}`,
  length: (count, found) => `muss ${count} Einträge haben, nicht ${found}`,
  min_length: (least, found) => `hat ${found} Einträge, braucht aber mindestens ${least}`,
  max_length: (most, found) => `hat ${found} Einträge, darf aber höchstens ${most} haben`,
  card: (_, found) => `muss eine Karte wie "JH" oder "10S" sein, nicht ${found}`,
  unrepeated: (_, found) => `wiederholt die Karte ${found}`,
  filled: () => 'ist leer',
  shortName: () => `ist zu lang: Ein Name hat höchstens ${MAX_NAME_LENGTH} Zeichen`,
};

const en = {
  gameOver: (): string => 'The game is over.',
  cardsCovered: (): string => 'The cards are covered.',
  tooManyMoves: (): string => `A game may have at most ${formats.en.number(MAX_MOVES)} moves.`,
  tooManyValues: (): string =>
    `This holds far more than a save can: a game has at most ${formats.en.number(MAX_MOVES)} moves.`,
  tooManyGames: (): string =>
    `A file may hold at most ${formats.en.number(MAX_GAMES_IN_FILE)} games.`,
  fileTooLarge: (): string => `A file may be at most ${MAX_FILE_MEGABYTES} MB.`,
  emptyFile: (): string => 'There is nothing to read: the text is empty.',
  noGame: (): string => 'This file holds a player’s results, but no game.',
  unknownFormat: (others: readonly string[]): string =>
    `This is ${others.length > 0 ? 'neither' : 'not'} ${['a save in JSON', ...others].join(', nor ')}.`,
  keptUnread: (): string => 'This entry could not be opened where it was exported, either.',
  computersMove: (): string => 'That move is the computer’s to make.',
  othersMove: (): string => 'That move is another player’s to make.',
  notYourTurn: (mover?: string): string =>
    mover === undefined ? 'It is not your turn.' : `It is not your turn, but ${mover}’s.`,
  notAMove: (text: string): string => `“${text}” is not a move here.`,
  examples: (moves: readonly string[]): string => `Moves look like “${moves.join('”, “')}”.`,
  guardSaidNo: (guard: string): string => `The rule “${guard}” does not allow that.`,
  notNow: (text: string): string => `“${text}” is not possible now.`,
  notListed: (text: string): string => `“${text}” is not one of your moves.`,
  clocksMove: (): string => 'Only the clock can say that time is up.',
  hostsMove: (): string => 'Only the table itself makes that move.',
  needsConsent: (): string => 'That move is made only if the other players agree.',
  needsNoConsent: (): string => 'That move is not one to ask for in this way.',
  askedTooOften: (): string => 'You have asked often enough for now.',
  stale: (): string => 'The game has moved on. Look at the table again.',
  tooLate: (): string => 'Time ran out before that move.',
  notStored: (): string => 'The move could not be saved, so it was not made.',
  notOver: (): string => 'A game can be exported once it is over.',
  notJson: (detail: string): string => `This is not valid JSON: ${detail}`,
  newerFormat: (format: number): string =>
    `This save has format ${format} and needs a newer version of Spieltisch.`,
  unknownGame: (game: string, known: readonly string[]): string =>
    `There is no game “${game}”. The games are ${formats.en.list(known)}. A game of your own needs --load.`,
  badMove: (number: number, move: string, cause: string): string =>
    `Move ${number} (“${move}”) cannot be played. ${cause}`,
  badField: (field: string, fault: string): string =>
    `${field ? `The field “${field}”` : 'A save'} ${fault}.`,
  cannotBe: (found: string): string => `cannot be ${found}`,
  demands: new Map<string, Demand>(Object.entries(englishDemands)),
};

const de: typeof en = {
  gameOver: () => 'Das Spiel ist zu Ende.',
  cardsCovered: () => 'Die Karten sind verdeckt.',
  tooManyMoves: () => `Ein Spiel darf höchstens ${formats.de.number(MAX_MOVES)} Züge haben.`,
  tooManyValues: () =>
    `Das ist zu viel für einen Spielstand: Ein Spiel hat höchstens ${formats.de.number(MAX_MOVES)} Züge.`,
  tooManyGames: () =>
    `Eine Datei darf höchstens ${formats.de.number(MAX_GAMES_IN_FILE)} Spiele enthalten.`,
  fileTooLarge: () => `Eine Datei darf höchstens ${MAX_FILE_MEGABYTES} MB groß sein.`,
  emptyFile: () => 'Es gibt nichts zu lesen: Der Text ist leer.',
  noGame: () => 'Diese Datei enthält Ergebnisse, aber kein Spiel.',
  unknownFormat: (others) =>
    others.length > 0
      ? `Das ist weder ein Spielstand in JSON noch ${others.join(' oder ')}.`
      : 'Das ist kein Spielstand in JSON.',
  keptUnread: () => 'Dieser Eintrag ließ sich schon dort nicht öffnen, wo er exportiert wurde.',
  computersMove: () => 'Diesen Zug darf nur der Computer machen.',
  othersMove: () => 'Diesen Zug darf nur jemand anderes machen.',
  notYourTurn: (mover) =>
    mover === undefined ? 'Du bist nicht am Zug.' : `Nicht du bist am Zug, sondern ${mover}.`,
  notAMove: (text) => `„${text}“ ist hier kein Zug.`,
  examples: (moves) => `Züge sehen so aus: „${moves.join('“, „')}“.`,
  guardSaidNo: (guard) => `Die Regel „${guard}“ erlaubt das nicht.`,
  notNow: (text) => `„${text}“ geht jetzt nicht.`,
  notListed: (text) => `„${text}“ ist keiner deiner Züge.`,
  clocksMove: () => 'Ob die Zeit abgelaufen ist, entscheidet nur die Uhr.',
  hostsMove: () => 'Diesen Zug macht nur der Tisch selbst.',
  needsConsent: () => 'Dieser Zug geht nur, wenn die anderen zustimmen.',
  needsNoConsent: () => 'Nach diesem Zug fragt man nicht auf diese Weise.',
  askedTooOften: () => 'Du hast fürs Erste oft genug gefragt.',
  stale: () => 'Das Spiel ist schon weiter. Sieh dir den Tisch noch einmal an.',
  tooLate: () => 'Die Zeit war vor diesem Zug abgelaufen.',
  notStored: () => 'Der Zug ließ sich nicht speichern und wurde deshalb nicht gemacht.',
  notOver: () => 'Ein Spiel lässt sich exportieren, sobald es zu Ende ist.',
  notJson: (detail) => `Das ist kein gültiges JSON: ${detail}`,
  newerFormat: (format) =>
    `Dieser Spielstand hat Format ${format} und braucht eine neuere Version von Spieltisch.`,
  unknownGame: (game, known) =>
    `Das Spiel „${game}“ gibt es nicht, nur ${formats.de.list(known)}. Ein eigenes Spiel braucht --load.`,
  badMove: (number, move, cause) => `Zug ${number} („${move}“) ist nicht möglich. ${cause}`,
  badField: (field, fault) => `${field ? `Das Feld „${field}“` : 'Ein Spielstand'} ${fault}.`,
  cannotBe: (found) => `darf nicht ${found} sein`,
  demands: new Map(Object.entries(germanDemands)),
};

export const problemWords = { en, de };
