import { expect, test } from 'vitest';
import { streakOn } from '../../src/app/daily/days.ts';
import { namesOf, shorten } from '../../src/text/names.ts';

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

test('namesakes are told apart, also where their names are cut short', () => {
  const shown = (...names) =>
    namesOf(
      names.map((name) => ({ name })),
      'en',
    ).map(shorten);
  expect(shown('Alex', 'Bo', 'alex')).toEqual(['Alex 1', 'Bo', 'alex 3']);
  expect(shown('Maximiliane von Hohenfels', 'Maximiliane von Hohenstein')).toEqual([
    'Maximiliane von H… 1',
    'Maximiliane von H… 2',
  ]);
});
