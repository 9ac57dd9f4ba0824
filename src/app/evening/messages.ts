const en = {
  evening: 'This evening',
  sheet: 'Score sheet',
  player: 'Player',
  total: 'Wins',
  times: (count: number): string => `${count}×`,
  rule: 'Those who share first place split the win.',
};

const de: typeof en = {
  evening: 'Dieser Abend',
  sheet: 'Punktezettel',
  player: 'Spieler',
  total: 'Siege',
  times: (count) => `${count}×`,
  rule: 'Wer sich den ersten Platz teilt, teilt sich den Sieg.',
};

export const sheetWords = { en, de };
