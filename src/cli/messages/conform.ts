import { excerpt } from '../../../machines/core/limits.ts';
import { language } from './language.ts';

type Names = readonly string[];

const en = {
  command: 'compare your own implementation of a game with its chart',
  commandLine: 'what starts your program, after --',
  timeout: 'seconds that it may take over one line (default: 10)',

  start: 'the start of a game',
  move: (text: string, seat: number) => `“${text}” by seat ${seat}`,
  notStarted: (reason: string) => `The program could not be started: ${reason}.`,
  ended: (line: string, status: string) =>
    `The program ended (exit status ${status}) and did not answer ${line}. It should read lines until there are none.`,
  silent: (line: string, seconds: number) =>
    `The program did not answer ${line} within ${seconds} s. It hangs, or it does not flush its output after each line. For a slow one, raise --timeout.`,
  flood: 'The program prints without end. It should answer each line with one.',
  notJson: (line: string, text: string) =>
    `The program answered ${line} with something that is not a JSON object on one line: ${text}. Write each answer with a JSON library, and print everything else to stderr.`,
  extraLine: (text: string) =>
    `The program printed more than one line for one that it was sent, such as ${text}. Print everything else to stderr.`,
  badField: (line: string, field: string, text: string) =>
    `The answer to ${line} has nothing to compare in “${field}”: ${excerpt(text)}. Every answer, a refusal too, has over (true or false), toMove (a seat or null) and seen (an object). legal is a list of texts, and error a text.`,
  nothingToCompare: (line: string, fields: Names) =>
    `The answer to ${line} has nothing to compare: seen has none of the fields ${fields.join(', ')}.`,
  refused: (line: string, error: string) =>
    `The program refuses ${line}, which is legal: ${error}.`,
  accepted: (line: string) =>
    `The program accepts ${line}, which is illegal: its answer has no error.`,
  isOver: 'The game is over.',
  othersTurn: (seat: number) => `It is the turn of seat ${seat}.`,
  listed: (line: string, move: string, isLegal: boolean) =>
    `After ${line}, the program’s legal ${isLegal ? 'lacks' : 'has'} “${move}”, which the chart ${isLegal ? 'lists' : 'does not list'}.`,
  differs: (line: string, field: string, ours: string, theirs: string) =>
    `After ${line}, ${field} should be ${ours}, and the program has ${theirs}.`,
  changed: (line: string, field: string, ours: string, theirs: string) =>
    `The program refuses ${line}, but that changes ${field} from ${ours} to ${theirs}. A refusal must change nothing.`,
  afterRefusal: (line: string, moves: number) =>
    `This shows only after it has refused ${line} (moves until then: ${moves}), so that refusal changes something.`,
  onlyAfterOthers:
    'A fresh process gets this game right, so something may be left over from an earlier one, or depend on chance.',

  says: (guard: string, isYes: boolean) => `${guard} says ${isYes ? 'yes' : 'no'}`,
  runs: (actions: Names) => `it runs ${actions.join(', ')}`,
  inState: (state: string, parts: Names) =>
    `The chart decides this in ${state}${parts.length > 0 ? ': ' : ''}${parts.join('; ')}.`,
  noSuchMove: (state: string) => `In ${state}, the chart has no transition for such a move.`,
  chart: 'The chart',
  program: 'Your program',
  same: '(the same)',
  refuses: '(refuses)',
  onlyHere: 'legal only here',
  inChart: 'In the chart:',
  stderr: 'The end of its stderr:',
  neverCompared: (fields: Names) =>
    `Never compared, since the program leaves them out: ${fields.join(', ')}`,
  unknownFields: (fields: Names) =>
    `Ignored, since the chart has no such fields: ${fields.join(', ')}`,
};

const de: typeof en = {
  command: 'eine eigene Implementierung eines Spiels an seinem Statechart messen',
  commandLine: 'was das Programm startet, nach --',
  timeout: 'Sekunden, die es für eine Zeile brauchen darf (Standard: 10)',

  start: '„Beginn der Partie“',
  move: (text, seat) => `„${text}“ von Platz ${seat}`,
  notStarted: (reason) => `Das Programm ließ sich nicht starten: ${reason}.`,
  ended: (line, status) =>
    `Das Programm endete (Status ${status}), ohne auf ${line} zu antworten. Es soll Zeilen lesen, bis keine mehr kommt.`,
  silent: (line, seconds) =>
    `Das Programm hat auf ${line} nicht binnen ${seconds} s geantwortet. Es hängt, oder es leert seinen Ausgabepuffer nicht nach jeder Zeile (flush). Für ein langsames hilft --timeout.`,
  flood: 'Das Programm schreibt ohne Ende. Es soll jede Zeile mit einer beantworten.',
  notJson: (line, text) =>
    `Die Antwort auf ${line} ist kein JSON-Objekt in einer Zeile: ${text}. Antworten schreibt am besten eine JSON-Bibliothek, und alles andere gehört nach stderr.`,
  extraLine: (text) =>
    `Das Programm hat auf eine Zeile mehr als eine ausgegeben, etwa ${text}. Alles andere gehört nach stderr.`,
  badField: (line, field, text) =>
    `Die Antwort auf ${line} hat in „${field}“ nichts zu vergleichen: ${excerpt(text)}. Jede Antwort, auch eine Ablehnung, hat over (true oder false), toMove (ein Platz oder null) und seen (ein Objekt). legal ist eine Liste von Texten und error ein Text.`,
  nothingToCompare: (line, fields) =>
    `Die Antwort auf ${line} hat nichts zu vergleichen: seen hat keines der Felder ${fields.join(', ')}.`,
  refused: (line, error) => `Das Programm lehnt den erlaubten Zug ${line} ab: ${error}.`,
  accepted: (line) =>
    `Das Programm nimmt den unerlaubten Zug ${line} an: Seine Antwort hat kein error.`,
  isOver: 'Die Partie ist zu Ende.',
  othersTurn: (seat) => `Am Zug ist Platz ${seat}.`,
  listed: (line, move, isLegal) =>
    `Nach ${line} ${isLegal ? 'fehlt' : 'steht'} „${move}“ in legal, obwohl das Statechart diesen Zug ${isLegal ? 'nennt' : 'nicht nennt'}.`,
  differs: (line, field, ours, theirs) =>
    `Nach ${line} müsste ${field} ${ours} sein, das Programm hat ${theirs}.`,
  changed: (line, field, ours, theirs) =>
    `Das Programm lehnt ${line} ab, ändert dabei aber ${field} von ${ours} zu ${theirs}. Eine Ablehnung darf nichts ändern.`,
  afterRefusal: (line, moves) =>
    `Das zeigt sich nur, wenn es zuvor ${line} abgelehnt hat (Züge bis dahin: ${moves}). Diese Ablehnung ändert also etwas.`,
  onlyAfterOthers:
    'Ein frischer Prozess spielt diese Partie richtig. Vielleicht bleibt etwas von einer früheren übrig oder hängt vom Zufall ab.',

  says: (guard, isYes) => `${guard} sagt ${isYes ? 'ja' : 'nein'}`,
  runs: (actions) => `es führt ${actions.join(', ')} aus`,
  inState: (state, parts) =>
    `Das Statechart entscheidet das in ${state}${parts.length > 0 ? ': ' : ''}${parts.join('; ')}.`,
  noSuchMove: (state) => `In ${state} hat das Statechart keinen Übergang für einen solchen Zug.`,
  chart: 'Statechart',
  program: 'Dein Programm',
  same: '(gleich)',
  refuses: '(lehnt ab)',
  onlyHere: 'nur hier erlaubt',
  inChart: 'Im Statechart:',
  stderr: 'Das Ende von stderr:',
  neverCompared: (fields) => `Nie verglichen, weil das Programm sie weglässt: ${fields.join(', ')}`,
  unknownFields: (fields) =>
    `Übergangen, weil das Statechart diese Felder nicht hat: ${fields.join(', ')}`,
};

export const conformWords = { en, de }[language];
