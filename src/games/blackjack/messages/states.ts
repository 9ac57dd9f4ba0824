const de = {
  '': 'Ein bis sieben Spieler versuchen, näher an 21 zu kommen als die Bank.',
  setup: 'Die Spieler nehmen Platz und einigen sich auf die Tischregeln.',
  round:
    'Von den Einsätzen bis zur Auszahlung. Am offenen Tisch darf man jederzeit aussetzen oder gehen.',
  'round.checkingShoe': 'Gemischt wird jede Runde oder sobald die Stoppkarte gekommen ist.',
  'round.betting':
    'Alle setzen ganze Chips oder gehen: der Reihe nach, am offenen Tisch gleichzeitig.',
  'round.betting.calling': 'Wer weniger als einen Chip hat, ist ausgeschieden.',
  'round.betting.awaitingBet': 'Von einem Chip bis zu allem, was man hat.',
  'round.dealing':
    'Karte für Karte: alle Spieler, die offene Karte der Bank, alle Spieler, die verdeckte.',
  'round.insurance': 'Wird bei einem Ass angeboten, wenn der Tisch es erlaubt. Sie zahlt 2:1.',
  'round.insurance.calling': 'Wer den halben Einsatz aufbringen kann, wird der Reihe nach gefragt.',
  'round.insurance.asking': 'Man versichert sich oder lehnt ab.',
  'round.checkingForBlackjack': 'Ein Blackjack der Bank beendet die Runde sofort.',
  'round.playersHands': 'Die Hände werden nacheinander gespielt.',
  'round.playersHands.checkingHand':
    '21, eine verdoppelte Hand und ein geteiltes Ass halten von selbst.',
  'round.playersHands.deciding':
    'Verdoppeln und Teilen kosten einen zweiten Einsatz. Aufgeben gibt die Hälfte zurück.',
  'round.playersHands.drawing':
    'Die Hand bekommt eine Karte, bei leerem Schlitten aus einem frischen Deck.',
  'round.playersHands.passingOn': 'Haben alle gespielt, wird die verdeckte Karte gezeigt.',
  'round.dealersHand': 'Die Bank zieht bis 17, aber nur, wenn noch eine Hand zu schlagen ist.',
  'round.dealersHand.checkingHand': 'Ob sie bei Soft 17 zieht, ist eine Tischregel.',
  'round.dealersHand.drawing':
    'Die Bank bekommt eine Karte, bei leerem Schlitten aus einem frischen Deck.',
  'round.settlement': 'Jede Hand wird mit der Bank verglichen und exakt ausgezahlt.',
  'round.result': 'Die abgerechnete Runde bleibt liegen. Eine Person sagt, ob noch eine folgt.',
  'round.askingEach': 'Am offenen Tisch sagt jede Person selbst, ob sie weiterspielt.',
  over: 'Wer die meisten Chips hat, hat gewonnen.',
};

export const repeat = {
  '': 'Ein Tippen beginnt die nächste Runde und wiederholt die Einsätze aller an diesem Bildschirm.',
  byHand: 'Alle entscheiden selbst.',
  repeating: 'Jeder Platz antwortet, wenn er dran ist. Wer zu wenig Chips hat, setzt von Hand.',
};

export const coach = {
  '': 'Lässt jede Entscheidung nebenher beurteilen. Das Spiel wartet nicht darauf.',
  watching: 'Es gibt nichts zu sagen.',
  judging: 'Eine Entscheidung, die von der nächsten überholt wird, zählt, wird aber nicht genannt.',
  telling: 'Das Urteil über die letzte Entscheidung.',
};

export default { de };
