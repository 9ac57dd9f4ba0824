import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';
import { game } from '../../machines/kartentreppe/game.ts';
import { matchOf, playRandomly, saveOf } from '../support/games.ts';
import { hiddenFrom } from '../support/kartentreppe.ts';
import { anySeed, forAll } from '../support/properties.ts';

const POINTS = { A: 1, T: 10, J: 10, Q: 15, K: 20 };
const pointsOf = (cards) => cards.reduce((sum, [rank]) => sum + (POINTS[rank] ?? Number(rank)), 0);

const fromSeed = (seed) => matchOf(saveOf('kartentreppe', {}, [], seed));

describe('in any game', () => {
  test('all 52 cards are accounted for, and a score is the collected cards less 5 a destroy', () => {
    forAll(60, anySeed, (seed) => {
      const visit = ({ snapshot: { context }, log }) => {
        const { hands, staircase, drawPile, discardPile, collected, scores } = context;
        const cards = [hands, staircase, drawPile, discardPile, collected].flat(2);
        const destroys = (seat) =>
          log.filter((entry) => entry.type === 'destroyed' && entry.seat === seat).length;
        expect([cards.length, new Set(cards).size]).toEqual([52, 52]);
        expect(scores).toEqual(collected.map((own, seat) => pointsOf(own) - 5 * destroys(seat)));
      };
      playRandomly(fromSeed(seed), seed, { visit });
    });
  });

  test('the end comes after 9 to 472 turns', () => {
    forAll(150, anySeed, (seed) => {
      const turns = playRandomly(fromSeed(seed), seed).moves.filter(
        (move) => !move.startsWith('destroy'),
      );
      // A last turn may consist of its destroy alone.
      expect(turns.length).toBeGreaterThanOrEqual(8);
      expect(turns.length).toBeLessThanOrEqual(472);
    });
  });

  test('exchanging the cards hidden from a seat changes neither its observation nor the log', () => {
    forAll(60, anySeed, (seed) => {
      const [deck] = shuffle(DECK, seedRandom(seed));
      const moves = playRandomly(matchOf(saveOf('kartentreppe', { deck })), seed).moves.slice(0, 8);
      const original = matchOf(saveOf('kartentreppe', { deck }, moves));
      const hidden = hiddenFrom(original.snapshot, 0);
      const rotated = deck.map((card) =>
        hidden.includes(card) ? hidden.at(hidden.indexOf(card) - 1) : card,
      );
      const exchanged = matchOf(saveOf('kartentreppe', { deck: rotated }, moves));
      expect(game.observe(exchanged.snapshot, 1)).not.toEqual(game.observe(original.snapshot, 1));
      expect(game.observe(exchanged.snapshot, 0)).toEqual(game.observe(original.snapshot, 0));
      expect(exchanged.log).toEqual(original.log);
    });
  });
});
