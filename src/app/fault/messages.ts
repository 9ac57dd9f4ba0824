const en = {
  nextMove: 'The next move, which is not made here:',
  lastStep: (moves: number): string => (moves === 0 ? 'The start' : `After move ${moves}`),
  noBoard: 'This position cannot be drawn',
};

const de: typeof en = {
  nextMove: 'Der nächste Zug, der hier nicht gemacht wird:',
  lastStep: (moves) => (moves === 0 ? 'Der Anfang' : `Nach Zug ${moves}`),
  noBoard: 'Diese Stellung lässt sich nicht zeichnen',
};

export const faultWords = { en, de };
