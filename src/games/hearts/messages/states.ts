const de = {
  '': 'Drei bis fünf Spieler meiden Herz und die Pik-Dame. Die wenigsten Punkte gewinnen.',
  setup: 'Die Spieler nehmen Platz und einigen sich auf eine Grenze.',
  hand: 'Runde folgt auf Runde, bis jemand die Grenze erreicht.',
  'hand.dealing':
    'Alle Karten werden verteilt. Jede dritte Runde, zu viert jede vierte, behält man sie.',
  'hand.passing': 'Alle wählen zugleich drei Karten und sehen erst danach, was sie bekommen.',
  'hand.tricks': 'Wer das kleinste Kreuz hat, spielt es aus. Es geht reihum.',
  'hand.tricks.leading':
    'Herz wird erst ausgespielt, wenn eines gefallen ist oder nichts anderes bleibt.',
  'hand.tricks.following': 'Wer kann, muss bedienen und legt keine Punkte in den ersten Stich.',
  'hand.tricks.taking':
    'Wer die höchste Karte der ausgespielten Farbe legt, macht den Stich und spielt aus.',
  'hand.scoring': 'Ein Herz zählt 1, die Pik-Dame 13.',
  'hand.scoring.counting': 'Wer alle 26 hat, bekommt nichts, und alle anderen bekommen 26.',
  'hand.scoring.comparing': 'Das Spiel endet mit der Runde, in der jemand die Grenze erreicht.',
  over: 'Die wenigsten Punkte gewinnen. Bei Gleichstand teilt man sich den Platz.',
};

export default { de };
