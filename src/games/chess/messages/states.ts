const de = {
  '': 'Schach nach den FIDE-Regeln.',
  setup: 'Die Spieler wählen Farben, Uhr und Stellung.',
  playing: 'Beide dürfen jederzeit aufgeben, und ein Remisangebot kann während des Spiels stehen.',
  'playing.board': 'Weiß und Schwarz ziehen abwechselnd.',
  'playing.board.checkingForMate':
    'Matt geht jedem Remis vor. Eine importierte Partie endet wie notiert.',
  'playing.board.checkingForDraw': 'Diese Remis muss niemand reklamieren.',
  'playing.board.turn': 'Die Seite am Zug macht einen erlaubten Zug.',
  'playing.board.turn.safe': 'Der König der Seite am Zug ist nicht angegriffen.',
  'playing.board.turn.inCheck': 'Der Zug muss das Schach aufheben.',
  'playing.board.promoting':
    'Bis die Figur gewählt ist, bleiben Zugrecht und Uhr bei der ziehenden Seite.',
  'playing.drawOffer': 'Beide Seiten dürfen Remis anbieten.',
  'playing.drawOffer.none': 'Es steht kein Angebot.',
  'playing.drawOffer.standing': 'Es steht, bis die Gegenseite annimmt, ablehnt oder zieht.',
  over: 'Matt, Aufgabe und Zeitablauf verlieren, die letzten beiden nur, wenn die Gegenseite mattsetzen könnte.',
};

export const chessboard = {
  '': 'Macht aus Tippen und Ziehen Züge. Es zeigt keinen, bevor das Spiel ihn angenommen hat.',
  present: 'Das Brett zeigt den Stand des Spiels.',
  'present.idle': 'Keine Figur ist gewählt.',
  'present.holding':
    'Eine Figur bleibt gewählt, bis sie gezogen hat. Geht das nicht, sagt der Tisch warum.',
  'present.premoved':
    'Ein Zug wartet auf die Antwort und folgt, wenn er dann erlaubt ist. Ein Bauer wird zur Dame.',
  promoting: 'Die Auswahl ist offen, solange das Spiel den Bauern hält.',
  browsing: 'Eine frühere Stellung ist zu sehen. Tippen oder Ziehen führt zurück, ohne Zug.',
};

export default { de };
