import type { MeasureWords } from '../../machines/core/measure.ts';
import { formats } from '../text/format.ts';

const en = {
  accuracy: 'Accuracy',
  flawless: 'No decision cost anything worth mentioning.',
  unjudged: 'This game has no sample and no advisor, so its moves are not judged.',
  marks: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
  orMore: (share: string): string => `${share} or more`,
  better: (move: string): string => `Better: ${move}.`,
  wins: (seats: number): MeasureWords => ({
    heading:
      seats === 2 ? 'Share of the points, a tie as a half.' : 'Share of the wins, a tie split.',
    result: formats.en.share,
    legend: 'Winning chances given away',
    cost: (loss) => `Winning chances −${formats.en.percent(loss)}.`,
    graph: 'The chances, move by move',
  }),
  points: {
    heading: 'Mean result.',
    result: formats.en.rounded,
    legend: 'Given away',
    cost: (loss: number): string => `Costs ${formats.en.rounded(loss)} on average.`,
    graph: 'The scores, move by move',
  },
};

const de: typeof en = {
  accuracy: 'Genauigkeit',
  flawless: 'Es gab keine nennenswerten Fehler.',
  unjudged: 'Dieses Spiel hat weder sample noch advisor, darum werden die Züge nicht beurteilt.',
  marks: { inaccuracy: 'Ungenau', mistake: 'Fehler', blunder: 'Patzer' },
  orMore: (share) => `ab ${share}`,
  better: (move) => `Besser: ${move}.`,
  wins: (seats) => ({
    heading:
      seats === 2
        ? 'Anteil an den Punkten, ein Unentschieden zählt halb.'
        : 'Anteil an den Siegen, bei Gleichstand geteilt.',
    result: formats.de.share,
    legend: 'Verschenkte Gewinnchance',
    cost: (loss) => `Gewinnchance −${formats.de.percent(loss)}.`,
    graph: 'Die Chancen, Zug für Zug',
  }),
  points: {
    heading: 'Mittleres Ergebnis.',
    result: formats.de.rounded,
    legend: 'Verschenkt',
    cost: (loss) => `Kostet im Schnitt ${formats.de.rounded(loss)}.`,
    graph: 'Der Punktestand, Zug für Zug',
  },
};

export const verdictWords = { en, de };
