// What a game says until it has words of its own.

const en = {
  when: (_: object, decisions: number): string => `Move ${decisions + 1}`,
  chances: 'Winning chances',
  value: 'To expect',
  atRandom: 'Picked at random: this game cannot judge its moves.',
  notation: 'A move is its name and then its values.',
  givesUp: (move: string): string => `“${move}” gives up.`,
};

const de: typeof en = {
  when: (_, decisions) => `Zug ${decisions + 1}`,
  chances: 'Gewinnchance',
  value: 'Zu erwarten',
  atRandom: 'Zufällig gewählt: Dieses Spiel kann seine Züge nicht beurteilen.',
  notation: 'Ein Zug ist sein Name und dann seine Werte.',
  givesUp: (move) => `„${move}“ gibt auf.`,
};

export const plainWords = { en, de };
