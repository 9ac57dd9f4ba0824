import { describe, expect, test } from 'vitest';
import { KnownGames, SPARE_SEED } from '../../src/app/storage/KnownGames.ts';
import { listGames, openSave } from '../../src/catalog/open.ts';
import { saveOf, words } from '../support/games.ts';

const chess = (moves, details = {}, seed = 'one') => ({
  ...saveOf('chess', {}, words(moves), seed),
  ...details,
});

let imports = 0;

/** Imports a file into a list of saves, which it changes. Gives what became of each game. */
async function importInto(saves, file) {
  const text =
    typeof file === 'string' ? file : file.map((save) => JSON.stringify(save)).join('\n');
  const spareSeed = SPARE_SEED + imports++;
  const incoming = (await listGames(text, spareSeed)).value.map(({ value }) => value);
  const stored = saves.map((save) => JSON.stringify(save));
  const entries = stored.map((each, index) => ({ id: index, text: each, storedText: each }));
  const known = new KnownGames(entries, incoming, spareSeed);
  const outcomes = [];
  for (const save of incoming) {
    const { type, change } = await known.place((await openSave(save)).value);
    if (change) saves[type === 'added' ? saves.length : change.id] = JSON.parse(change.text);
    outcomes.push(type);
  }
  return outcomes;
}

describe('a file that is imported again', () => {
  test.each([
    ['a PGN', '1. e4 e5 *\n\n1. d4 d5 *'],
    ['a FEN', '4k3/8/8/8/8/8/8/R3K1N1 w Q - 0 1\n4k3/8/8/8/8/8/8/R3K3 w Q - 0 1'],
    ['saves', [chess('e4 e5'), chess('e4 e5', {}, 'two')]],
    [
      'saves without seeds',
      [chess('e4 e5', { seed: undefined }), chess('d4 d5', { seed: undefined })],
    ],
  ])('as %s adds nothing after a move in one of its games', async (_, file) => {
    const saves = [];
    expect(await importInto(saves, file)).toEqual(['added', 'added']);
    saves[0].moves.push('Nf3');
    expect(await importInto(saves, file)).toEqual(['known', 'known']);
    expect(saves).toHaveLength(2);
  });

  test('adds nothing after a line was added to its analysis', async () => {
    const saves = [chess('e4', { analysis: '1. e4 ( 1. d4 ) ( 1. c4 )' })];
    expect(await importInto(saves, [chess('e4', { analysis: '1. e4 ( 1. d4 )' })])).toEqual([
      'known',
    ]);
  });
});

test('a game that went on elsewhere is brought up to date, and keeps the lines of both', async () => {
  const saves = [chess('e4', { analysis: '1. e4 ( 1. d4 )' })];
  const file = [chess('e4 e5', { analysis: '1. e4 ( 1. c4 )', played: true })];
  expect(await importInto(saves, file)).toEqual(['updated']);
  expect(saves).toEqual([chess('e4 e5', { analysis: '1. e4 ( 1. d4 ) ( 1. c4 )', played: true })]);
});

test.each([
  ['goes another way', chess('e4 c5')],
  ['is practice from the middle of a stored one', chess('e4', { practice: true })],
  ['has another seed', chess('e4', {}, 'two')],
  ['has no seed, and only begins like one that was played here', chess('e4', { seed: undefined })],
])('a game that %s is another game', async (_, save) => {
  expect(await importInto([chess('e4 e5')], [save])).toEqual(['added']);
});

test('a position that was played out can be played again', async () => {
  const [saves, fen] = [[], '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1'];
  await importInto(saves, fen);
  saves[0].moves.push('Ra8#');
  expect([await importInto(saves, fen), await importInto(saves, fen)]).toEqual([
    ['added'],
    ['known'],
  ]);
});

test('a game is not swallowed by a longer one that does not open', async () => {
  expect(await importInto([chess('e4 e5 Ke3')], [chess('e4 e5')])).toEqual(['added']);
});

test('two games of one file stay two, though one begins like the other', async () => {
  const file = ['e4', 'e4 e5'].map((moves) => chess(moves, { practice: true }));
  for (const saves of [[], [file[0]], [file[1]]]) {
    await importInto(saves, file);
    expect(saves.map(({ moves }) => moves.length).toSorted((a, b) => a - b)).toEqual([1, 2]);
  }
});
