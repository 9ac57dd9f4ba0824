export const descriptions = {
  '': 'Die Menschen um eine Partie über mehrere Geräte: ihre Plätze, und worum sie einander bitten.',
  waiting: 'Die Partie beginnt, wenn der letzte Platz besetzt ist oder der Gastgeber sie startet.',
  playing: 'Über die Züge urteilt das Diagramm des Spiels.',
  'playing.quiet': 'Niemand darf immer wieder um Zustimmung bitten.',
  'playing.moveAsked':
    'Das letzte Ja macht den Zug, etwa eine Rücknahme. Jeder Zug beendet die Frage.',
  over: 'Alle dürfen das nächste Spiel vorschlagen. Wer Ja sagt, spielt mit.',
  'over.quiet': 'Nichts ist vorgeschlagen.',
  'over.gameProposed':
    'Der Vorschlag wartet, auch auf Abwesende, bis er zurückgezogen wird oder zu wenige bleiben.',
  continued: 'Alle sind mit ihren bisherigen Tokens an den nächsten Tisch gegangen.',
  cancelled: 'Wer den Tisch eröffnet hat, ist vor dem Beginn gegangen.',
};
