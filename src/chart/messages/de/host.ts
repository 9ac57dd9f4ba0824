export const descriptions = {
  '': 'Der einzige Besitzer einer Partie, für jedes Spiel und beliebig viele Verbindungen.',
  match: 'Ein Zug wird geprüft, gespeichert und erst dann gemeldet, immer einer nach dem anderen.',
  'match.ready':
    'Ein zu später Zug ist ein Zeitablauf. Der Zug eines anderen Servers wird übernommen.',
  'match.judging': 'Das Diagramm des Spiels hat Ja oder Nein gesagt.',
  'match.storing': 'Alles andere zur Partie wartet, bis der Zug gespeichert ist.',
  clock: 'Die Zeit des Platzes, der am Zug ist.',
  'clock.opening': 'Eine fortgesetzte Partie kann warten, bis die Spieler bereit sind.',
  'clock.off': 'Die Partie hat keine Uhr.',
  'clock.set': 'Jeder Zug drückt die Uhr.',
  'clock.set.checking': 'Eine Rücknahme kann vor den ersten Zug zurückführen.',
  'clock.set.waiting': 'Die Uhr beginnt mit dem ersten Zug.',
  'clock.set.running':
    'Die Zeit wird abgelesen, nicht gezählt, also ändert ein später Timer nichts.',
  'clock.set.held': 'Ein ausgefallener Computer verliert keine Zeit.',
  'clock.paused':
    'Nur Fortsetzen oder ein Zug beendet die Pause, keine Rücknahme und kein Angebot.',
  'clock.stopped': 'Die Partie ist zu Ende.',
  computers: 'Jeder Zug, auch eine Rücknahme, verwirft die Antwort, die gerade berechnet wurde.',
  'computers.checking': 'Wartet das Spiel auf einen Computer?',
  'computers.idle': 'Menschen sind dran, oder niemand.',
  'computers.thinking': 'Bei knapper Uhr nimmt er sich weniger Zeit.',
  'computers.thinking.asking': 'Der Ratgeber bekommt nur, was sein Platz sehen darf.',
  'computers.thinking.pacing': 'Auch eine schnelle Antwort wartet, damit Menschen folgen können.',
  'computers.thinking.moving': 'Sein Zug wird geprüft wie jeder andere.',
  'computers.onHold': 'Solange die Uhr angehalten ist, denkt niemand.',
  'computers.failed': 'Der Ratgeber gab keine Antwort, oder eine unerlaubte.',
};
