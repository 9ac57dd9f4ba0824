export const descriptions = {
  '': 'Der Besuch eines Geräts bei den Leuten an einem Tisch, vom Link bis zum letzten Spiel des Abends.',
  attending: 'Eine Verbindung zu einem Tisch: mit einem Schlüssel, oder ohne zum Zuschauen.',
  'attending.arriving': 'Der erste Status sagt, woran dieses Gerät ist.',
  'attending.choosingSeat':
    'Ein privater Link gilt, aber dieses Gerät hat schon einen anderen Platz am Tisch.',
  'attending.invited': 'Dieses Gerät hat keinen Platz und kann um einen freien bitten.',
  'attending.invited.reading': 'Die Bedingungen sind zu sehen, und ein Name wird erfragt.',
  'attending.invited.joining':
    'Der Schlüssel wird vorher gemerkt. Bleibt die Antwort aus, zeigt sich mit ihm, ob er gilt.',
  'attending.invited.tableFull':
    'Der letzte Platz kann an einen anderen Tab oder ein anderes Terminal dieses Geräts gegangen sein.',
  'attending.waiting': 'Dieses Gerät gehört zum Tisch, und andere Plätze sind noch frei.',
  'attending.waiting.staying': 'Das Spiel beginnt, sobald der letzte Platz besetzt ist.',
  'attending.waiting.leaving':
    'Ein Gast macht seinen Platz frei. Wer den Tisch eröffnet hat, löst ihn auf.',
  'attending.inGame': 'Das Diagramm des Tischs zeigt das Spiel, wie an einem einzigen Gerät.',
  'attending.inGame.watching': 'Wer in diesem Spiel keinen Platz hat, sieht, was offen liegt.',
  'attending.inGame.playing': 'Die Verbindung bringt jeden Zug zum Server.',
  'attending.inGame.over': 'Das Spiel wird gesichert, bevor etwas anderes beginnt.',
  'attending.inGame.over.saving': 'Der Spielstand wird geholt, und das Gerät hebt ihn auf.',
  'attending.inGame.over.heldUp':
    'Die Leitung oder die Datenbank des Servers ist weg, oder eine Grenze wurde erreicht.',
  'attending.inGame.over.betweenGames':
    'Die Leute bleiben zusammen und können sich auf ein nächstes Spiel einigen.',
  'attending.joiningLate': 'Wer zuschaut, bittet um einen Platz im nächsten Spiel.',
  changingCode: 'Der Code gehörte zu einem einzelnen Spiel, und der Abend hat einen anderen.',
  keepingSeat: 'Das Gerät merkt sich den Platz eines Links.',
  unseated:
    'Zum Schlüssel gehört kein Platz. Er wird beiseitegelegt, und vielleicht gilt ein anderer.',
  turnedAway: 'Kein Schlüssel wird gelöscht, denn der Server könnte mit den falschen Daten laufen.',
  'turnedAway.noTable': 'Der Code ist vertippt, oder der Tisch ist abgelaufen.',
  'turnedAway.missing': 'Dieses Gerät hat einen Platz an einem Tisch, den der Server nicht kennt.',
  'turnedAway.badLink': 'Zu einem privaten Link gehört kein Platz. Das Gerät behält, was es hatte.',
  'turnedAway.cannotRun':
    'Der Server hat das Spiel nicht geladen, oder das Spiel hat einen Fehler.',
  cancelled: 'Wer den Tisch eröffnet hat, hat ihn aufgelöst.',
  left: 'Dieses Gerät ist vor dem Spiel gegangen.',
};
