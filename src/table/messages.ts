const en = {
  passTo: 'Pass the screen to',
  recap: 'What has happened',
  show: 'Show my cards',
  pauseFirst: 'Wait, then press once',
  thinking: 'Thinking…',
  earlier: 'An earlier moment. Tap the table to return.',
  paused: 'The clock is paused.',
  pause: 'Pause the clock',
  resume: 'Start the clock',
  timeOf: (name: string): string => `Time left for ${name}`,
  computerFailed: 'The computer player did not answer. The game is saved.',
  hint: 'Hint',
  hintThinking: 'Thinking…',
  hintFailed: 'The hint could not be worked out.',
  allOptions: 'All options',
  option: 'Move',
};

const de: typeof en = {
  passTo: 'Gib das Gerät weiter an',
  recap: 'Was passiert ist',
  show: 'Meine Karten zeigen',
  pauseFirst: 'Bitte kurz warten',
  thinking: 'Denkt nach\u00a0…',
  earlier: 'Ein früherer Moment. Tippe auf den Tisch, um zurückzukehren.',
  paused: 'Die Uhr ist angehalten.',
  pause: 'Uhr anhalten',
  resume: 'Uhr starten',
  timeOf: (name) => `Restzeit von ${name}`,
  computerFailed: 'Der Computer hat nicht geantwortet. Das Spiel ist gespeichert.',
  hint: 'Tipp',
  hintThinking: 'Einen Moment\u00a0…',
  hintFailed: 'Der Tipp ließ sich nicht berechnen.',
  allOptions: 'Alle Möglichkeiten',
  option: 'Zug',
};

export const tableWords = { en, de };
