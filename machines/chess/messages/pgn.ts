import type { FileProblem } from 'spieltisch/core';

const en = {
  unclosedComment: (): string =>
    'A comment or variation in this game is never closed, so moves may be missing.',
  nestedComment: (): string =>
    'A comment in this game holds another, so it is unclear where it ends.',
  strayBracket: (): string =>
    'A closing bracket in this game has no opening one, so it is unclear which moves were played.',
  missingMoves: (number: number): string =>
    `The numbers of this game jump to ${number}, so moves seem to be missing before it.`,
  resultsDisagree: (): string => 'The result after the moves is not the one in the Result tag.',
  ambiguousLetters: (): string =>
    'The piece letters fit more than one language. Write them as K, Q, R, B and N.',
  unknownLetters: (): string =>
    'The piece letters belong to no one known language. Write them as K, Q, R, B and N.',
  variant: (name: string): string =>
    `This game is of the variant “${name}”, and only standard chess can be read.`,
  nullMove: (number: number): string =>
    `Move ${number} is a null move, but nobody may pass in chess.`,
  unclosedTag: (name: string): string => `The tag ${name} does not end with a quote and a bracket.`,
  strayWord: (number: number, word: string): string => `Move ${number} (“${word}”) is not a move.`,
};

const de: typeof en = {
  unclosedComment: () =>
    'Ein Kommentar oder eine Variante dieser Partie ist nicht geschlossen, daher fehlen womöglich Züge.',
  nestedComment: () =>
    'Ein Kommentar dieser Partie enthält einen weiteren, also ist unklar, wo er endet.',
  strayBracket: () =>
    'Zu einer schließenden Klammer dieser Partie fehlt die öffnende, also ist unklar, welche Züge gespielt wurden.',
  missingMoves: (number) =>
    `Die Zugnummern dieser Partie springen auf ${number}, davor fehlen also wohl Züge.`,
  resultsDisagree: () => 'Das Ergebnis nach den Zügen ist nicht das im Tag Result.',
  ambiguousLetters: () =>
    'Die Figurenbuchstaben passen zu mehreren Sprachen. Schreibe sie als K, D, T, L und S.',
  unknownLetters: () =>
    'Die Figurenbuchstaben gehören zu keiner bekannten Sprache. Schreibe sie als K, D, T, L und S.',
  variant: (name) => `Diese Partie ist die Variante „${name}“, und lesbar ist nur normales Schach.`,
  nullMove: (number) => `Zug ${number} ist ein Nullzug, aber im Schach darf niemand aussetzen.`,
  unclosedTag: (name) => `Die Angabe ${name} endet nicht mit Anführungszeichen und Klammer.`,
  strayWord: (number, word) => `Zug ${number} („${word}“) ist kein Zug.`,
};

/** Why a game of a PGN file cannot be read. */
export function pgnProblem(word: (words: typeof en) => string): FileProblem {
  return { type: 'unreadable', reason: { en: word(en), de: word(de) } };
}
