import type { Share } from '../../../machines/check/Coverage.ts';
import { language } from './language.ts';

const en = {
  command: 'test a game by playing it, with nothing to write',
  seed: 'play other games than the usual ones',
  json: 'print the report as one line of JSON',
  played: (games: number, moves: number) =>
    `${games.toLocaleString('en')} ${games === 1 ? 'game' : 'games'}, ${moves.toLocaleString('en')} moves`,
  share: ({ reached, total }: Share) => `${reached} of ${total}`,
  transitions: 'Transitions',
  guards: 'Guards’ answers',
  boundaries: 'Boundaries',
  missed: 'not reached',
  outOfTurn: (types: readonly string[]) =>
    `Legal out of turn: ${types.join(', ')}. If that is not meant, let its guard check the seat.`,
  fault: (number: number) => `Fault ${number}`,
  faults: (count: number) => (count === 1 ? '1 fault' : `${count} faults`),
  noFault: 'No fault was found.',
  game: (players: number, seed: string) =>
    `${players} ${players === 1 ? 'player' : 'players'}, seed ${seed}`,
  moves: 'Moves',
  noMoves: 'none',
  next: 'Then',
  input: 'The lines that were sent',
  save: 'Save',
  howToOpen: (command: string) =>
    `To see a fault on the board and in the chart, run “${command}” and import its save.`,
};

const de: typeof en = {
  command: 'ein Spiel durch Spielen testen, ohne Tests zu schreiben',
  seed: 'andere als die üblichen Partien spielen',
  json: 'den Bericht als eine Zeile JSON ausgeben',
  played: (games, moves) =>
    `${games.toLocaleString('de')} ${games === 1 ? 'Partie' : 'Partien'}, ${moves.toLocaleString('de')} Züge`,
  share: ({ reached, total }) => `${reached} von ${total}`,
  transitions: 'Übergänge',
  guards: 'Antworten der Guards',
  boundaries: 'Grenzfälle',
  missed: 'nicht erreicht',
  outOfTurn: (types) =>
    `Auch erlaubt, wenn man nicht am Zug ist: ${types.join(', ')}. Ist das nicht gewollt, muss der Guard den Platz prüfen.`,
  fault: (number) => `Fehler ${number}`,
  faults: (count) => `${count} Fehler`,
  noFault: 'Es wurde kein Fehler gefunden.',
  game: (players, seed) => `${players} Spieler, Seed ${seed}`,
  moves: 'Züge',
  noMoves: 'keine',
  next: 'Dann',
  input: 'Die gesendeten Zeilen',
  save: 'Spielstand',
  howToOpen: (command) =>
    `Um einen Fehler auf dem Brett und im Statechart zu sehen: „${command}“ starten und seinen Spielstand importieren.`,
};

export const checkWords = { en, de }[language];
