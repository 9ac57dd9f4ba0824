import { formats, type Finished, type Measure } from 'spieltisch/core';
import { activeHandOf } from './observation.ts';
import type { Blackjack } from './types.ts';

/** What each seat won for every chip that it bet at the start of a round. */
function results({ setup, log, standing: { scores } }: Finished<Blackjack>): number[] {
  return setup.players.map(({ chips }, seat) => {
    const bets = log.map((entry) =>
      entry.type === 'bet' && entry.seat === seat ? entry.chips : 0,
    );
    const wagered = bets.reduce((sum, bet) => sum + bet, 0);
    return wagered > 0 ? ((scores[seat] ?? chips) - chips) / wagered : 0;
  });
}

/** The advisor's values are exact, and shares of the bet. */
export const measure: Measure<Blackjack> = {
  results,
  seatsAreAlike: true,
  marks: { inaccuracy: 0.02, mistake: 0.08, blunder: 0.2 },
  stakeOf: (seen) => activeHandOf(seen)?.bet ?? 0,
  lengthMoves: ['again', 'quit'],
  words: {
    en: {
      heading: 'Return per chip bet.',
      result: formats.en.margin,
      legend: 'Share of the bet given away',
      cost: (chips) => `Costs ${formats.en.rounded(chips)} chips on average.`,
      graph: 'Each player’s chips, move by move',
    },
    de: {
      heading: 'Ertrag pro gesetztem Chip.',
      result: formats.de.margin,
      legend: 'Verschenkter Anteil am Einsatz',
      cost: (chips) => `Kostet im Schnitt ${formats.de.rounded(chips)} Chips.`,
      graph: 'Die Chips aller Spieler, Zug für Zug',
    },
  },
};
