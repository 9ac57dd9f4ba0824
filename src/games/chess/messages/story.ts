const en = {
  starts: 'starts',
  check: 'Check',
  mate: 'Checkmate!',
  castles: 'castles',
  tookBack: 'takes a move back',
  offered: 'offers a draw',
  declined: 'declines the draw',
};

const de: typeof en = {
  starts: 'beginnt',
  check: 'Schach',
  mate: 'Schachmatt!',
  castles: 'rochiert',
  tookBack: 'nimmt einen Zug zurück',
  offered: 'bietet Remis an',
  declined: 'lehnt das Remis ab',
};

export const storyWords = { en, de };
