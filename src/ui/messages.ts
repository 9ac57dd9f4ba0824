const en = {
  close: 'Close',
  cancel: 'Cancel',
  faceDown: 'Face-down card',
  log: 'Log',
  expandLog: 'Show the whole log',
  collapseLog: 'Hide the log',
  earlier: 'Show earlier entries',
  nameOf: (role: string): string => `${role}: name`,
  playedBy: (role: string): string => `${role}: played by`,
  person: 'Person',
  computerAt: (level: string): string => `Computer, ${level}`,
  byLot: 'Random',
  start: 'Start game',
};

const de: typeof en = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  faceDown: 'Verdeckte Karte',
  log: 'Verlauf',
  expandLog: 'Ganzen Verlauf zeigen',
  collapseLog: 'Verlauf einklappen',
  earlier: 'Frühere Einträge zeigen',
  nameOf: (role) => `${role}: Name`,
  playedBy: (role) => `${role}: gespielt von`,
  person: 'Mensch',
  computerAt: (level) => `Computer, ${level}`,
  byLot: 'Auslosen',
  start: 'Spiel starten',
};

export const uiWords = { en, de };
