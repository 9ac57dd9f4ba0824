const en = {
  goal: {
    title: 'Checkmate',
    body: [
      'White moves first. You win by attacking the enemy king so that no move saves it. You may never leave your own king under attack.',
    ],
  },
  lines: {
    title: 'King, queen, rook and bishop',
    body: [
      'The rook moves any distance along ranks and files, the bishop along diagonals, and the queen along both. None of them jumps. The king moves one square in any direction.',
    ],
  },
  knight: {
    title: 'Knight',
    body: [
      'The knight moves two squares one way and one to the side, and jumps over other pieces.',
    ],
  },
  pawn: {
    title: 'Pawn',
    body: [
      'A pawn moves one square ahead, or two from its starting square, and captures one square diagonally ahead. On the last rank it becomes a queen, rook, bishop or knight.',
      'A pawn that has just moved two squares can be taken en passant, as if it had moved one.',
    ],
  },
  castling: {
    title: 'Castling',
    body: [
      'Move the king two squares towards a rook, and the rook jumps over it. Neither may have moved, the way must be clear, and the king may not start on, cross or land on an attacked square.',
    ],
  },
  draws: {
    title: 'Draws and the clock',
    body: [
      'It is a draw by agreement, by stalemate (no legal move, but not in check), or when neither side could mate. You may claim one when a position occurs a third time or after 50 moves with no capture or pawn move. At the fifth time or after 75 it needs no claim.',
      'The clock starts with the first move. Running out of time loses, unless the opponent could never mate.',
    ],
  },
  keys: {
    title: 'Tap, drag or type',
    body: [
      'Tap a piece and its target, or drag it. On the board the arrow keys move and Enter picks. You can also type a move: Nf3, Sf3, O-O or g1f3.',
    ],
  },
};

const de: typeof en = {
  goal: {
    title: 'Schachmatt',
    body: [
      'Weiß beginnt. Du gewinnst, wenn du den gegnerischen König so angreifst, dass kein Zug ihn rettet. Den eigenen König darfst du nie im Schach stehen lassen.',
    ],
  },
  lines: {
    title: 'König, Dame, Turm und Läufer',
    body: [
      'Der Turm zieht beliebig weit waagerecht oder senkrecht, der Läufer diagonal, die Dame kann beides. Keiner von ihnen springt. Der König zieht ein Feld in jede Richtung.',
    ],
  },
  knight: {
    title: 'Springer',
    body: [
      'Der Springer zieht zwei Felder geradeaus und eines zur Seite. Dabei überspringt er andere Figuren.',
    ],
  },
  pawn: {
    title: 'Bauer',
    body: [
      'Der Bauer zieht ein Feld vor, vom Startfeld auch zwei, und schlägt ein Feld schräg vorwärts. Auf der letzten Reihe wird er zu Dame, Turm, Läufer oder Springer.',
      'Direkt nach einem Doppelschritt kann er en passant geschlagen werden, als wäre er nur ein Feld gezogen.',
    ],
  },
  castling: {
    title: 'Rochade',
    body: [
      'Zieh den König zwei Felder auf einen Turm zu, der dann über ihn springt. Beide dürfen noch nicht gezogen haben, der Weg muss frei sein, und der König darf weder im Schach stehen noch über oder auf ein bedrohtes Feld ziehen.',
    ],
  },
  draws: {
    title: 'Remis und Uhr',
    body: [
      'Remis ist es nach Einigung, bei Patt (kein Zug möglich, aber kein Schach) oder wenn keine Seite mehr mattsetzen kann. Reklamieren kannst du es, wenn eine Stellung zum dritten Mal auftritt oder 50 Züge ohne Schlagen und Bauernzug vergangen sind. Beim fünften Mal oder nach 75 Zügen gilt es von selbst.',
      'Die Uhr startet mit dem ersten Zug. Wer die Zeit überschreitet, verliert, außer die Gegenseite kann nicht mehr mattsetzen.',
    ],
  },
  keys: {
    title: 'Tippen, ziehen oder Tastatur',
    body: [
      'Tippe auf eine Figur und ihr Ziel, oder zieh sie hin. Mit den Pfeiltasten wechselst du das Feld, Enter wählt aus. Du kannst den Zug auch eintippen: Sf3, Nf3, 0-0 oder g1f3.',
    ],
  },
};

export const ruleWords = { en, de };
