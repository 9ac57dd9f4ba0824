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

export default { de };
