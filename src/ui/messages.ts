const en = {
  close: 'Close',
  cancel: 'Cancel',
  noAnswerYet: 'Waiting for the server to answer…',
  notLoaded: 'A part of the app could not be loaded.',
  tryAgain: 'Try again',
  faceDown: 'Face-down card',
  nameOf: (role: string): string => `${role}: name`,
  playedBy: (role: string): string => `${role}: played by`,
  players: 'Number of players',
  person: 'Person here',
  elsewhere: 'Other device',
  guest: 'Guest',
  computerAt: (level: string): string => `Computer, ${level}`,
  random: 'Random',
  start: 'Start game',
  invite: 'Invite',
};

const de: typeof en = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  noAnswerYet: 'Der Server hat noch nicht geantwortet\u00a0…',
  notLoaded: 'Ein Teil der App ließ sich nicht laden.',
  tryAgain: 'Erneut versuchen',
  faceDown: 'Verdeckte Karte',
  nameOf: (role) => `${role}: Name`,
  playedBy: (role) => `${role}: gespielt von`,
  players: 'Anzahl der Plätze',
  person: 'Mensch hier',
  elsewhere: 'Anderes Gerät',
  guest: 'Gast',
  computerAt: (level) => `Computer, ${level}`,
  random: 'Auslosen',
  start: 'Spiel starten',
  invite: 'Einladen',
};

export const uiWords = { en, de };
