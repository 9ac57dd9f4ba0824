import { formats } from '../text/format.ts';

const en = {
  passTo: 'Pass the screen to',
  recap: 'What has happened',
  show: 'Show my cards',
  thinking: 'Thinking…',
  paused: 'The clock is paused.',
  pause: 'Pause the clock',
  resume: 'Start the clock',
  timeOf: (name: string): string => `Time left for ${name}`,
  computerFailed: 'The computer player did not answer. The game is saved.',
  retry: 'Try again',
  hint: 'Hint',
  hintThinking: 'Thinking…',
  hintFailed: 'The hint could not be worked out.',
  allOptions: 'All options',
  option: 'Move',
  rematch: 'Rematch',
  review: 'Replay',
  newGame: 'New game',
  tally: 'Games won',
  ties: (count: number): string => `${formats.en.number(count)} drawn`,
};

const de: typeof en = {
  passTo: 'Gib das Gerät weiter an',
  recap: 'Was passiert ist',
  show: 'Meine Karten zeigen',
  thinking: 'Ich überlege\u00a0…',
  paused: 'Die Uhr ist angehalten.',
  pause: 'Uhr anhalten',
  resume: 'Uhr starten',
  timeOf: (name) => `Restzeit von ${name}`,
  computerFailed: 'Der Computer hat nicht geantwortet. Das Spiel ist gespeichert.',
  retry: 'Erneut versuchen',
  hint: 'Tipp',
  hintThinking: 'Einen Moment\u00a0…',
  hintFailed: 'Der Tipp ließ sich nicht berechnen.',
  allOptions: 'Alle Möglichkeiten',
  option: 'Zug',
  rematch: 'Revanche',
  review: 'Nachspielen',
  newGame: 'Neues Spiel',
  tally: 'Siege',
  ties: (count) => `${formats.de.number(count)} unentschieden`,
};

export const tableWords = { en, de };
