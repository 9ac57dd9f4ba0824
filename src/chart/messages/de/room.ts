export const descriptions = {
  '': 'Die Menschen um eine Partie über mehrere Geräte: ihre Plätze, und worum sie einander bitten.',
  waiting: 'Die Partie beginnt, wenn der letzte Platz besetzt ist.',
  playing: 'Über die Züge urteilt das Diagramm des Spiels.',
  'playing.quiet': 'Niemand darf immer wieder um Zustimmung bitten.',
  'playing.moveAsked':
    'Das letzte Ja macht den Zug, etwa eine Rücknahme. Jeder Zug beendet die Frage.',
  over: 'Eine Revanche braucht das Ja aller, außer derer, die fort sind und aussetzen können.',
  'over.quiet': 'Niemand darf immer wieder um eine Revanche bitten.',
  'over.rematchAsked':
    'Ein Nein von irgendwem beendet die Frage, auch von dem, der sie gestellt hat.',
  continued: 'Alle sind mit ihren bisherigen Tokens an den nächsten Tisch gegangen.',
  cancelled: 'Wer den Tisch eröffnet hat, ist vor dem Beginn gegangen.',
};
