const en = {
  whoStarts: 'Who starts?',
  starts: (name: string): string => `First turn: ${name}`,
  match: 'Match of two games',
  carried: (scores: string): string => `From game 1: ${scores}`,
  headStart: (scores: string): string => `Head start: ${scores}`,
};

const de: typeof en = {
  whoStarts: 'Wer beginnt?',
  starts: (name) => `Erster Zug: ${name}`,
  match: 'Match aus zwei Spielen',
  carried: (scores) => `Aus Spiel 1: ${scores}`,
  headStart: (scores) => `Vorgabe: ${scores}`,
};

export const setupWords = { en, de };
