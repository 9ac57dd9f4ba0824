export const descriptions = {
  '': 'Hält ein Gerät an einem Tisch auf dem Server und bringt jeden Zug genau einmal dorthin.',
  connected: 'Ein WebSocket, vom Öffnen bis zum Verlust.',
  'connected.opening': 'Der Server hat noch nicht geantwortet.',
  'connected.attending':
    'Die Antwort ist die ganze Stellung, also geht nichts Verpasstes verloren.',
  'connected.attending.entering': 'Die Leitung ist neu.',
  'connected.attending.probing':
    'Nach Ruhezustand oder Netzwechsel kann eine Leitung unbemerkt tot sein.',
  'connected.atTable': 'Neuigkeiten kommen an, und ein Zug nach dem anderen geht hinaus.',
  'connected.atTable.idle': 'Der Server hat jeden Zug.',
  'connected.atTable.delivering':
    'Das endet, wenn ein Status den Zug zeigt oder der Server ihn ablehnt.',
  'connected.atTable.delivering.sending': 'Der Zug ist unterwegs oder wird gespeichert.',
  'connected.atTable.delivering.overtaken':
    'Ein fremder Einsatz oder ein Angebot war schneller. Der Zug wird danach geprüft.',
  'connected.atTable.delivering.heldUp':
    'Die Datenbank des Servers ist weg, oder eine Grenze wurde erreicht.',
  offline: 'Jeder Versuch wartet länger, bis zu einigen Sekunden, und eine Sperre wird abgewartet.',
  turnedAway: 'Den Tisch gibt es nicht, oder der Schlüssel hat dort keinen Platz.',
};
