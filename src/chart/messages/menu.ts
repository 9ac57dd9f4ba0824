const en = {
  diagram: 'Live statechart',
  inspector: 'Stately inspector',
  tests: 'Generated tests',
  revealHidden: 'Show hidden cards in the timeline and the inspector',
  popupBlocked: 'The browser blocked the inspector’s window. Allow pop-ups for this page.',
};

const de: typeof en = {
  diagram: 'Live-Zustandsdiagramm',
  inspector: 'Stately-Inspector',
  tests: 'Generierte Tests',
  revealHidden: 'Verdeckte Karten in Zeitleiste und Inspector zeigen',
  popupBlocked: 'Der Browser hat das Inspector-Fenster blockiert. Erlaube Pop-ups für diese Seite.',
};

export const chartWords = { en, de };
