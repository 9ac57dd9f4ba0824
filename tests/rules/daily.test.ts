import { expect, test } from 'vitest';
import { streakOn } from '../../src/app/daily/days.ts';

const played = (...days) => Object.fromEntries(days.map((day) => [day, [1, 0]]));

test.each([
  ['2028-03-01', 3],
  ['2028-03-02', 3],
  ['2028-03-03', 0],
  ['2028-02-28', 1],
])('on %s, a streak over a leap day stands at %i', (day, length) => {
  expect(streakOn(played('2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'), day)).toBe(
    length,
  );
});

test('a deal that was only begun is no part of a streak', () => {
  const results = { ...played('2028-02-26', '2028-02-28'), '2028-02-27': null, '2028-02-29': null };
  expect(streakOn(results, '2028-02-29')).toBe(1);
});
