import { expect, test } from 'vitest';
import { badgesOf } from '../../src/text/badges.ts';
import { shortNamesOf, withDefaultNames } from '../../src/text/names.ts';
import { matchOf, saveOf, words } from '../support/games.ts';

const playersOf = (names) => names.map((name) => ({ name }));
const shown = (...names) => shortNamesOf(playersOf(names), 'en');
const badges = (...names) => badgesOf(shown(...names));
const LONG = 'Maximiliane von Hohen';
const INVISIBLE = ['\u200B', '\u2060 \u200D', '\u3164', '\u2800', '\u00AD\uFE0F', '\u202E'];

test('namesakes are told apart, also where their names are cut short', () => {
  expect(shown('Alex', 'Bo', 'alex\u200B')).toEqual(['Alex 1', 'Bo', 'alex\u200B 3']);
  expect(shown(`${LONG}fels`, `${LONG}stein`)).toEqual(['Maximiliane…fels', 'Maximiliane…stein']);
  expect(shown(LONG, LONG)).toEqual(['Maximiliane…1', 'Maximiliane…2']);
  expect(shown(LONG, 'Bo')).toEqual(['Maximiliane von Hoh…', 'Bo']);
});

test('a name is not cut within an emoji', () => {
  const family = '👩‍👩‍👧';
  expect(shown(family.repeat(20))).toEqual([family.repeat(20)]);
  expect(badges(family)[0].initial).toBe(family);
});

test.each(INVISIBLE)('the name %j is an empty one, and a save that has it opens', (name) => {
  expect(withDefaultNames(playersOf([name]), 'en')).toEqual([{ name: 'Alice' }]);
  const { setup } = matchOf(saveOf('chess', { players: playersOf(['Ann', name]) })).state;
  expect(shortNamesOf(setup.players, 'de')).toEqual(['Ann', 'Spieler 2']);
});

test.each([
  [words('Alice Bob Carol Dave Erin Frank Grace Computer')],
  [words('Maria Marta Mia Max Maximilian Mo M Mi')],
  [Array.from({ length: 8 }, (_, index) => `Computer ${index + 1}`)],
  [['1a1', '1a2', '2a1', '2a2'].map((end) => LONG + end.replace('a', LONG))],
])('%j all differ in colour and initial', (names) => {
  const all = badges(...names);
  expect(new Set(all.map(({ colour }) => colour)).size).toBe(names.length);
  expect(new Set(all.map(({ initial }) => initial)).size).toBe(names.length);
});

test('a badge goes with its player to another seat and to other company', () => {
  const names = ['Anna', 'Anton', `${LONG}fels`, `${LONG}stein`, 'Computer'];
  expect(badges(...names.toReversed())).toEqual(badges(...names).toReversed());
  expect(badges(...names).map(({ initial }) => initial)).toEqual(words('An At Mf Ms C'));
  expect(badges('Computer', 'Sarah')[1]).toEqual(badges('Sarah', 'Bob')[0]);
});
