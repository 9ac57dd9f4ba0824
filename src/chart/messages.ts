const en = {
  diagram: 'Live statechart',
  inspector: 'Stately inspector',
  revealHidden: 'Show hidden cards in the inspector',
  popupBlocked: 'The browser blocked the inspector’s window. Allow pop-ups for this page.',
  notLoaded: 'The inspector could not be loaded.',
  tryAgain: 'Try again',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Show the whole chart',
  activeState: 'Active state',
  noGame: 'Open a game to see its chart.',
};

const de: typeof en = {
  diagram: 'Live-Zustandsdiagramm',
  inspector: 'Stately-Inspector',
  revealHidden: 'Verdeckte Karten im Inspector zeigen',
  popupBlocked: 'Der Browser hat das Inspector-Fenster blockiert. Erlaube Pop-ups für diese Seite.',
  notLoaded: 'Der Inspector ließ sich nicht laden.',
  tryAgain: 'Erneut versuchen',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  fit: 'Ganzes Diagramm zeigen',
  activeState: 'Aktiver Zustand',
  noGame: 'Öffne ein Spiel, um sein Diagramm zu sehen.',
};

export const chartWords = { en, de };
