import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode } from '../../src/text/decode.ts';
import { seedRandom, shuffle } from '../../machines/core/random.ts';
import { parseSave } from '../../machines/core/save.ts';
import { matchOf, saveOf, words } from '../support/games.ts';
import { mangled } from '../support/mangle.ts';
import { openAll } from '../support/open.ts';

const NAME = 'Jörg „€“';
const CLEAN = {
  format: 1,
  game: 'blackjack',
  seed: 'files',
  setup: {
    players: [{ name: NAME }],
    rules: { blackjackPays: '6:5' },
    cards: words('TD 9D 2H 9H 3S'),
  },
  moves: ['bet 10', 'hit'],
};
const TEXT = JSON.stringify(CLEAN, null, 2);

const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) =>
  Buffer.from(text.replace('„', '\u0084').replace('€', '\u0080').replace('“', '\u0093'), 'latin1');

describe('a save as people keep it', () => {
  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
    ['UTF-16', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 without its mark', utf16(TEXT)],
    ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
    ['big-endian UTF-16 without its mark', utf16(TEXT).swap16()],
    ['Windows-1252', windows1252(TEXT)],
    ['its first umlaut far in', Buffer.from(' '.repeat(300_000) + TEXT)],
    ['a code fence', Buffer.from(['[10:31] Bob: ', TEXT, ' ok?'].join('```'))],
    ['backticks', Buffer.from(`\`${JSON.stringify(CLEAN)}\``)],
    [
      'other letter case',
      Buffer.from(
        TEXT.replace(/blackjack|moves|hit|name/g, (word) => word.toUpperCase()).replace(
          'TD',
          '10d',
        ),
      ),
    ],
    [
      'extra spaces',
      Buffer.from(`\n  ${TEXT.replace('bet 10', ' bet   10 ').replace('"9D"', '" 9D "')}\n\n`),
    ],
    ['unknown keys', Buffer.from(TEXT.replaceAll('{', '{ "note": [1, {}],'))],
  ])('loads with %s', async (_, bytes) => {
    const [match] = await openAll(decode(bytes));
    expect(match.toSave()).toMatchObject(CLEAN);
  });

  test('has the fault that a generated test found', () => {
    const fault = { message: 'An action throws.', move: 'stand' };
    expect(parseSave(JSON.stringify({ ...CLEAN, fault }), () => '').value.fault).toEqual(fault);
  });

  test.each([
    ['2026-03-01T10:00:00+01', '2026-03-01T10:00:00+01:00'],
    ['2026-03-01 10:00:00 -0530', '2026-03-01T10:00:00-05:30'],
    ['last Tuesday', undefined],
  ])('has its date %s read as %s', (date, read) => {
    expect(parseSave(JSON.stringify({ ...CLEAN, date }), '').value.date).toBe(read);
  });

  test('needs only its format, game and players, and then gets a seed of its own', async () => {
    const text =
      '{"format":1,"game":"kartentreppe","setup":{"players":[{"name":"A"},{"name":"B"}]}}';
    const [[first], [second]] = [await openAll(text), await openAll(text)];
    expect(first.seed).toMatch(/^[\da-f]{32}$/);
    expect(first.seed).not.toBe(second.seed);
  });
});

describe('anything else is refused with its cause', () => {
  const changed = (changes) => JSON.stringify({ ...CLEAN, ...changes });
  const withPlayers = (...players) => changed({ setup: { players } });

  test.each([
    ['', /empty/],
    ['hello', /neither a save/],
    [TEXT.slice(0, -5), /not valid JSON/],
    [changed({ format: 2 }), /format 2 .* newer version/],
    [changed({ game: 'skat' }), /no game “skat”/],
    [changed({ setup: {} }), /“setup.players” is missing/],
    [withPlayers(), /at least 1/],
    [withPlayers({ name: 'x'.repeat(101) }), /setup.players\[0\].name.*at most 100 characters/],
    [withPlayers({ name: 'A', bot: 'genius' }), /bot.*"easy".*not "genius"/],
    [withPlayers({ name: 'A', chips: 0.25 }), /one decimal/],
    [changed({ setup: { ...CLEAN.setup, cards: ['AS', 'AS'] } }), /more often than the shoe/],
    [changed({ moves: ['bet 10', 'hit', 'split'] }), /^Move 3 \(“split”\).*equal value/],
    [changed({ moves: Array(100_001).fill('hit') }), /at most 100,000 moves/],
    [`{"format":${'['.repeat(1_000_000)}`, /at most 100,000 moves/],
    [' '.repeat(20 * 1024 * 1024 + 1), /at most 20 MB/],
    [
      JSON.stringify(saveOf('kartentreppe', { deck: Array(52).fill('AS') })),
      /deck\[1\].*repeats the card/,
    ],
    [JSON.stringify(saveOf('chess', { fen: '8/8/8/8/8/8/8/4K3 w' })), /black king is missing/],
  ])('case %#', async (text, cause) => {
    expect(await openAll(text)).toEqual([expect.stringMatching(cause)]);
  });

  test('a name of 100 characters is within the limit, whatever their size', async () => {
    const [match] = await openAll(
      withPlayers({ name: '🂡'.repeat(100) }, { name: 'B' }).replace('"hit"', '"bet 1"'),
    );
    expect(match.setup.players[0].name).toHaveLength(200);
  });
});

test('the reader never throws on a mangled save', async () => {
  const saves = [
    CLEAN,
    saveOf('kartentreppe', { first: 1 }),
    saveOf('chess', { fen: '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1', clock: { minutes: 1 } }, ['O-O-O']),
  ];
  const property = fc.asyncProperty(
    mangled(...saves.map((save) => JSON.stringify(save))),
    async (text) => {
      for (const outcome of await openAll(text)) expect(outcome.moves ?? outcome).toBeDefined();
    },
  );
  await fc.assert(property, { numRuns: 1500, seed: 2026 });
});

describe('a released save keeps opening as the same game', () => {
  const fixtures = Object.entries(
    import.meta.glob('./format-*/*.json', { eager: true, import: 'default' }),
  );

  test.each(fixtures)('%s', (_, { expected, ...save }) => {
    const { game, snapshot } = matchOf(save);
    expect(game.observe(snapshot, 'nobody')).toMatchObject(expected);
  });
});

test('the shuffle puts each of four cards in each place about equally often', () => {
  const rounds = 8000;
  const counts = new Map();
  for (let round = 0; round < rounds; round++) {
    const [order] = shuffle(['a', 'b', 'c', 'd'], seedRandom(String(round)));
    counts.set(order.join(''), (counts.get(order.join('')) ?? 0) + 1);
  }
  const expected = rounds / 24;
  const chiSquared = [...counts.values()].reduce(
    (sum, count) => sum + (count - expected) ** 2 / expected,
    0,
  );
  // The 99.9% point of the chi-squared distribution with 23 degrees of freedom.
  expect([counts.size, chiSquared < 49.7]).toEqual([24, true]);
});
