const de = {
  '': 'Zwei Spieler nehmen Karten von einer Treppe. Die höhere Punktzahl gewinnt.',
  setup: 'Die Spieler geben ihre Namen ein und wählen, wer beginnt.',
  playing: 'Die Spieler wechseln sich ab. Beide dürfen jederzeit aufgeben.',
  'playing.turn':
    'Eine Handkarte mit einer offenen Karte gleicher Farbe oder gleichen Werts kombinieren, oder eine abwerfen.',
  'playing.turn.mayDestroy': 'Davor darf einmal für 5 Punkte eine offene Karte zerstört werden.',
  'playing.turn.mustPlay':
    'Das Zerstören ist verbraucht. Traf es die letzte Karte, ist das Spiel aus.',
  'playing.turn.whereLeftOff': 'Was vor dem Verdecken zerstört wurde, bleibt zerstört.',
  'playing.handover':
    'An einem gemeinsamen Bildschirm bleiben alle Karten verdeckt, bis ihn hat, wer am Zug ist.',
  'playing.drawing': 'Es wird eine Karte nachgezogen, außer die letzte Karte der Treppe ist weg.',
  'playing.checkingPiles':
    'Die letzte Karte wurde gezogen. Zwei Enden werden geprüft, in dieser Reihenfolge.',
  'playing.reshuffling':
    'Der Ablagestapel wird zum Nachziehstapel, sofort und nicht erst beim nächsten Ziehen.',
  over: 'Es zählen die gesammelten Karten, abzüglich 5 für jedes Zerstören. Gleichstand ist unentschieden.',
};

export default { de };
