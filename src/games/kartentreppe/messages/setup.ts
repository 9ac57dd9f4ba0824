export const setupWords = {
  en: { whoStarts: 'Who starts?', match: 'Match of two games' },
  de: { whoStarts: 'Wer beginnt?', match: 'Match aus zwei Spielen' },
};
