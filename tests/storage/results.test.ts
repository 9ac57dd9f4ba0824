import { describe, expect, test } from 'vitest';
import { profileLine } from '../../machines/core/files.ts';
import { mergeProfiles } from '../../machines/core/profile.ts';
import { detailsBeside } from '../../src/app/storage/oldEntries.ts';
import { isUnfinished, linkSeries, wholeSeries } from '../../src/app/storage/series.ts';
import { summarize } from '../../src/app/storage/summarize.ts';
import { talliesOf } from '../../src/app/storage/tally.ts';
import { openSave } from '../../src/catalog/open.ts';
import game from '../../src/games/kartentreppe/index.ts';
import { FOOLS_MATE, SHORTEST_GAME } from '../browser/saves.ts';
import { matchOf, saveOf } from '../support/games.ts';
import { openAll } from '../support/open.ts';

async function listed(id, save, details = {}) {
  return { id, ...summarize((await openSave({ played: true, ...save, ...details })).value) };
}

const winsIn = (games) => [...talliesOf(games).values()].map(({ wins }) => wins);
const withSetup = (save, setup) => ({ ...save, setup: { ...save.setup, ...setup } });
const at = (hour) => ({ date: `2026-03-01T${hour}:00:00+01:00` });

describe('a match', () => {
  // Bob wins this game 42 to 19.
  const FIRST = withSetup(SHORTEST_GAME, { match: { game: 1 } });
  const second = (carried) => withSetup(SHORTEST_GAME, { match: { game: 2, carried } });
  const SECOND_BEGUN = saveOf('kartentreppe', { first: 1, match: { game: 2, carried: [19, 42] } });

  test.each([
    [FIRST, [19, 42], 1, /\(Bob\) leads, 42 to 19/, /\(Bob\) führt mit 42 zu 19/],
    [
      second([60, 30]),
      [79, 72],
      0,
      /\(Alice\) wins the match, 79 to 72/,
      /\(Alice\) gewinnt das Match/,
    ],
    [second([53, 30]), [72, 72], null, /match is drawn, 72 to 72/, /Match endet unentschieden/],
  ])('has one result in its standing and its log (%#)', (save, scores, winner, english, german) => {
    const { snapshot, log } = matchOf(save);
    expect(snapshot.output).toEqual({ scores, winner });
    expect(game.words.en.entry(log.at(-1), ['Alice', 'Bob'])).toMatch(english);
    expect(game.words.de.entry(log.at(-1), ['Alice', 'Bob'])).toMatch(german);
  });

  test('counts once, for its winner', async () => {
    expect(winsIn([await listed('a', FIRST), await listed('b', second([60, 30]))])).toEqual([
      [1, 0],
    ]);
  });

  test('is unfinished until its second game has begun, and then is one whole', async () => {
    const first = await listed('a', FIRST, at(10));
    expect(linkSeries([first]).map(isUnfinished)).toEqual([true]);
    const games = linkSeries([first, await listed('b', SECOND_BEGUN, at(10))]);
    expect(games.map(isUnfinished)).toEqual([false, true]);
    for (const id of ['a', 'b']) expect(wholeSeries(id, games)).toEqual(['a', 'b']);
  });

  test('is not taken for another with the same players and points', async () => {
    const games = linkSeries([
      await listed('new', FIRST, at(14)),
      await listed('second', SECOND_BEGUN, at(13)),
      await listed('practice', FIRST, { ...at(12), practice: true }),
      await listed('first', FIRST, at(11)),
      await listed('abandoned', FIRST, at(10)),
    ]);
    expect(games.filter(({ nextId }) => nextId)).toMatchObject([{ id: 'first', nextId: 'second' }]);
  });
});

test.each([
  ['a game that was played', FOOLS_MATE, [[0, 1]]],
  ['no import', { ...FOOLS_MATE, played: undefined }, []],
  ['no practice', { ...FOOLS_MATE, practice: true }, []],
  [
    'no game from a position of one’s own',
    saveOf('chess', { fen: '7k/8/6K1/8/8/8/8/R7 w - - 0 1' }, ['Ra8#']),
    [],
  ],
])('a tally counts %s', async (_, save, wins) => {
  expect(winsIn([await listed('a', save)])).toEqual(wins);
});

test('of version 1.1’s tries at a daily deal, only the first is the day’s', () => {
  const entry = {
    text: JSON.stringify(saveOf('kartentreppe', {}, [], 'daily 2026-12-26')),
    isPlayedHere: true,
  };
  expect(['kartentreppe20261226', 'a1b2c3'].map((id) => detailsBeside(id, entry))).toEqual([
    { played: true, daily: '2026-12-26' },
    { played: true },
  ]);
});

describe('a profile', () => {
  const own = {
    days: { cards: { monday: [1, 2], tuesday: null, friday: [3, 4] } },
    scores: { coach: { a: { right: 1, tried: 5 }, b: { right: 1, tried: 1 } } },
  };
  const other = {
    days: { cards: { monday: [9, 0], tuesday: [5, 6], friday: null, sunday: null } },
    scores: { coach: { a: { right: 2, tried: 2 }, b: { right: 2, tried: 3 } }, more: {} },
  };

  test('keeps each first result and the longer record, however often it is merged', () => {
    const merged = mergeProfiles(own, other);
    expect(merged).toEqual({
      days: { cards: { monday: [1, 2], tuesday: [5, 6], friday: [3, 4], sunday: null } },
      scores: { coach: { a: { right: 1, tried: 5 }, b: { right: 2, tried: 3 } }, more: {} },
    });
    expect(mergeProfiles(merged, other)).toEqual(merged);
  });

  test('is a line that readers of games skip', async () => {
    const lines = [profileLine(own), JSON.stringify(FOOLS_MATE)];
    for (const text of [lines.join('\n'), lines.toReversed().join('\r\n')])
      expect((await openAll(text)).map(({ moves }) => moves)).toEqual([FOOLS_MATE.moves]);
    expect(await openAll(lines[0])).toEqual([expect.stringContaining('but no game')]);
  });
});
