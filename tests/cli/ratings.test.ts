import { estimate } from '../../src/cli/arena/statistics.ts';
import { expect, test } from 'vitest';
import { generatorFor } from '../../machines/core/random.ts';
import { ratingsOf } from '../../src/cli/tournament/ratings.ts';
import { standingsOf } from '../../src/cli/tournament/standings.ts';

const pointsOf = (count, meetings) => ratingsOf(count, meetings).map(({ rating }) => rating);
const meeting = (players, wins) => ({ players, wins });

test('ten wins to one are 400 points, and the interval is that of a logarithm of odds', () => {
  // Its standard error is √(1/10000 + 1/1000) = 0.0332, or 5.76 points, of which each has half.
  expect(ratingsOf(2, [meeting([0, 1], [10_000, 1000])])).toEqual([
    { rating: 1700, ratingInterval: [1694, 1706] },
    { rating: 1300, ratingInterval: [1294, 1306] },
  ]);
});

test('differences add up along a chain, and hold at a larger table', () => {
  const chain = [meeting([0, 1], [100_000, 10_000]), meeting([1, 2], [100_000, 10_000])];
  expect(pointsOf(3, chain)).toEqual([1900, 1500, 1100]);
  expect(pointsOf(3, [meeting([0, 1, 2], [100_000, 10_000, 1000])])).toEqual([1900, 1500, 1100]);
});

test('winning every game gives a finite rating, which more games raise', () => {
  const [few, many] = [2, 200].map((wins) => pointsOf(2, [meeting([0, 1], [wins, 0])])[0]);
  expect([1500 < few, few < many, many < 2500]).toEqual([true, true, true]);
});

test('about 95 in 100 intervals hold the true rating', () => {
  const random = generatorFor('coverage');
  const truth = [1200, 1400, 1500, 1600, 1800];
  const pairs = truth.flatMap((_, one) => [...Array(one).keys()].map((other) => [one, other]));
  const held = Array.from({ length: 200 }, () => {
    const meetings = pairs.map(([one, other]) => {
      const chance = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400));
      const draws = Array.from({ length: 20 }, () => (random.next() >>> 0) / 2 ** 32);
      const wins = draws.filter((draw) => draw < chance).length;
      return meeting([one, other], [wins, 20 - wins]);
    });
    return ratingsOf(5, meetings).filter(
      ({ ratingInterval: [low, high] }, player) => low <= truth[player] && truth[player] <= high,
    );
  });
  expect(held.flat().length / 1000).toBeCloseTo(0.95, 1.4);
});

const part = (entrant, rank, more) => ({ entrant, rank, result: 0, decisions: 1, ms: 2, ...more });
const recordsOf = (...games) =>
  games.map((parts, number) => ({ number, set: number, deal: 0, parts }));

test('a tie splits the win, and who was ahead counts below first place too', () => {
  const rows = standingsOf(
    3,
    recordsOf([part(0, 1), part(1, 1), part(2, 3)], [part(0, 3), part(1, 1), part(2, 2)]),
  );
  expect(rows).toMatchObject([
    { entrant: 1, place: 1, mean: 0.75, against: [0.75, undefined, 1], paceMs: 2 },
    { entrant: 0, place: 2, mean: 0.25, against: [undefined, 0.25, 0.5] },
    { entrant: 2, place: 3, mean: 0, against: [0.5, 0, undefined] },
  ]);
});

test('in a game for one, the best score on a deal wins it, unless it was forfeited', () => {
  const foul = { reason: 'Late.', printed: '' };
  const alone = [{ result: 3 }, { result: 5 }, { result: 9, foul }];
  expect(standingsOf(3, recordsOf(...alone.map((more, at) => [part(at, 1, more)])))).toMatchObject([
    { entrant: 1, mean: 1 },
    { entrant: 0, mean: 0, against: [undefined, 0, 1] },
    { entrant: 2, mean: 0, forfeits: [{ reason: 'Late.', games: [2] }] },
  ]);
});

test('the interval of a mean is Student’s', () => {
  // Standard deviation 1.5811, and t = 2.776 for four degrees of freedom.
  expect(estimate([1, 2, 3, 4, 5])).toEqual({ mean: 3, margin: expect.closeTo(1.963, 3) });
});
