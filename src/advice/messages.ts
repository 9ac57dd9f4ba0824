const en = {
  accuracy: 'Accuracy',
  flawless: 'No decision cost anything worth mentioning.',
  marks: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  /** What the marks measure. */
  legend: { duel: 'Winning chances given away', house: 'Share of the bet given away' },
  orMore: (share: string): string => `${share} or more`,
  better: (move: string): string => `Better: ${move}.`,
  costsChances: (share: string): string => `Winning chances −${share}.`,
  costsChips: (chips: string): string => `Costs ${chips} chips on average.`,
};

const de: typeof en = {
  accuracy: 'Genauigkeit',
  flawless: 'Es gab keine nennenswerten Fehler.',
  marks: { inaccuracy: 'Ungenau', mistake: 'Fehler', blunder: 'Patzer' },
  legend: { duel: 'Verschenkte Gewinnchance', house: 'Verschenkter Anteil am Einsatz' },
  orMore: (share) => `ab ${share}`,
  better: (move) => `Besser: ${move}.`,
  costsChances: (share) => `Gewinnchance −${share}.`,
  costsChips: (chips) => `Kostet im Schnitt ${chips} Chips.`,
};

export const verdictWords = { en, de };
