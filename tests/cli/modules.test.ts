import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { saveOf, words } from '../support/games.ts';
import { start } from './live.ts';
import { jsonLines, run, scratch } from './run.ts';

// The commands, with games that are not ours.

const [NIM, AUCTION, HIGHER] = ['nim', 'auction', 'higher'].map((id) =>
  resolve(`tests/games/${id}.js`),
);
const THREE = ['Ann', 'Ben', 'Cy'].map((name) => ({ name }));
const BOTS = {
  'first.mjs': 'export default ({ legal }) => legal[0];',
  'last.mjs': 'export default ({ legal }) => legal.at(-1);',
};
const LOTS = [70_000, 72_000, 74_000, 76_000, 78_000];
// Ben pays 74,447 for a lot that is worth 70,000. The least debt wins.
const OVERPAID = saveOf('auction', { players: THREE, rounds: 1, lots: LOTS }, [
  'bid 71117',
  'bid 74447',
  'bid 72227',
]);

/** Nim with these parts changed. */
const nimWith = (parts) =>
  `import nim from '${pathToFileURL(NIM)}'; export default { ...nim, ${parts} };`;

function simulated(game, args, files = {}) {
  const cwd = scratch({ ...BOTS, ...files });
  return run(['simulate', game, '--threads', '1', ...words(args)], { cwd });
}

function meansOf(...args) {
  const { games, players } = JSON.parse(simulated(...args).stdout);
  return [games, ...players.map(({ mean }) => mean)];
}

describe('simulate', () => {
  test('gives every entrant every seat', () => {
    // If all take one stick, the fifteenth goes to the third seat.
    const third = expect.closeTo(1 / 3);
    const args = '--players first.mjs --seats 3 --games 4 --json';
    expect(meansOf(NIM, args)).toEqual([6, third, third, third]);
  });

  test('splits a shared win, goes by ranks, and hands the options to its threads', () => {
    // The highest bid is a loss on the first lot and a gain over all five.
    const args = `--players last.mjs,first.mjs,first.mjs --games 3 --json -o lots=[${LOTS.with(4, 90_000).join()}]`;
    expect(meansOf(AUCTION, `${args} -o rounds=1`)).toEqual([3, 0, 0.5, 0.5]);
    expect(meansOf(AUCTION, `${args} -o rounds=5`)).toEqual([3, 1, 0, 0]);
  });

  test('tells a player alone their mean score', () => {
    const [[, higher], [, lower]] = ['first', 'last'].map((bot) =>
      meansOf(HIGHER, `--players ${bot}.mjs --games 4 --seed same --json`),
    );
    // Each of the five cards is the one or the other.
    expect(higher + lower).toBe(5);
  });

  test('takes a game’s own measure and levels', () => {
    const own = nimWith(`levels: ['dim', 'bright'], measure: {
      results: () => [7, 1],
      words: { en: { heading: 'Sticks.' } },
    }`);
    expect(simulated('own.mjs', '--games 2', { 'own.mjs': own }).stdout).toMatch(
      /Sticks\. Each deal is played twice.*\nbright: 4 .*\ndim: 4 /,
    );
  });

  test.each([
    ['observe: () => { throw new Error("oops"); }', /“nim”: observe threw an error: oops/],
    ['measure: { results: () => [1] }', /“nim”: measure.results must return a number for each/],
    ['candidates: () => []', /“nim”: .*no legal move/],
    ['awaited: () => []', /“nim”: .*cannot go on/],
  ])('blames no bot for a game with %s', (part, message) => {
    const files = { 'own.mjs': nimWith(part) };
    const { status, stderr } = simulated('own.mjs', '--players first.mjs,easy', files);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).toMatch(/^spieltisch: The game .*\n$/);
  });
});

test('replay and pipe give shared places, and a review says that nothing is judged', () => {
  const options = { input: JSON.stringify(OVERPAID) };
  const { stdout } = run(['replay', '-', '--review', '--load', AUCTION], options);
  expect(stdout).toContain('Ann and Cy share the win\n  1. Ann: 0\n  1. Cy: 0\n  3. Ben: 4,447\n');
  expect(stdout).toMatch(/Review\nThis game has no sample and no advisor/);
  expect(jsonLines(run(['pipe', '--load', AUCTION], options).stdout)).toMatchObject([
    { standing: { scores: [0, 4447, 0], ranks: [1, 3, 1], winner: null } },
  ]);
});

test('a seat that forfeits is last, even if the computer wins with it', () => {
  const moves = ['take 3', 'take 3', 'take 3', 'take 3', 'forfeit', 'take 3'];
  const input = JSON.stringify(saveOf('nim', { players: THREE }, moves));
  expect(run(['replay', '-', '--load', NIM], { input }).stdout).toContain(
    '  1. Ann: 0\n  1. Cy: 0\n  3. Ben: 1\n',
  );
});

test('play takes seats and options, admits a random hint, and says how to go on', () => {
  const cwd = scratch();
  const { stdout } = run(['play', AUCTION, ...words('-p Ann --seats 4 -o Rounds=2')], {
    cwd,
    input: 'hint\nbid 71117\nsave a.json\n',
  });
  const { setup } = JSON.parse(readFileSync(join(cwd, 'a.json'), 'utf8'));
  expect([setup.players.length, setup.rounds]).toEqual([4, 2]);
  expect(stdout).toMatch(/Hint: (bid \d+) \(\1\)\nPicked at random/);
  expect(stdout).toContain(`spieltisch play a.json --load ${AUCTION}`);
});

test('chart lays out a module’s chart', () => {
  expect(run(['chart', NIM, '--format', 'mermaid']).stdout).toContain('take [moverMayTake]');
});

test('join --new opens a table of as many seats as the game needs', async () => {
  const cwd = scratch(BOTS);
  const server = start(['serve', '--port', '0', '--data', 'tables', '--load', AUCTION], { cwd });
  const [url] = /http\S+/.exec(await server.sees(/http:\/\/127\S+\s/));
  const seat = (name, bot, ...args) =>
    start(['join', ...args, '--name', name, '--bot', bot], { cwd });
  const ann = seat('Ann', 'first.mjs', url, '--new', AUCTION, '-o', 'rounds=5');
  const [link] = /http\S+/.exec(await ann.sees(/invitation: \S+\n/));
  await seat('Di', 'first.mjs', link).sees(/no game “auction”.*--load/);
  const guests = [seat('Ben', 'first.mjs', link, '--load', AUCTION)];
  await ann.sees(/Ann and Ben/);
  guests.push(seat('Cy', 'last.mjs', link, '--load', AUCTION));
  await Promise.all([ann, ...guests].map(({ ended }) => ended));
  // Cy buys all five lots, which are worth 370,000, at 74,447 each.
  expect(ann.output()).toContain('  1. Ann: 0\n  1. Ben: 0\n  3. Cy: 2,235\n');
});

test.each([
  [['simulate', AUCTION, '--players', 'easy,easy'], 2, /players in auction is 3 to 5/],
  [['play', HIGHER, '--seats', '2'], 2, /players in higher is 1\./],
  [['play', AUCTION, '-o', 'round=2'], 2, /“round=2” sets no option.*rounds, lots/],
  [['simulate', AUCTION, '-o', 'rounds=9'], 2, /rounds” must be at most 5/],
  [['chart', 'first.mjs'], 1, /first.mjs is no game/],
  [['play', 'taken.mjs'], 1, /“chess”, which another game has/],
  [['play', 'save.json'], 1, /no game “auction”.*--load/],
])('%j is refused in one line that names the cause', (args, status, message) => {
  const cwd = scratch({ ...BOTS, 'taken.mjs': nimWith("id: 'chess'"), 'save.json': OVERPAID });
  const { status: actual, stderr } = run(args, { cwd });
  expect([actual, ...stderr.trimEnd().split('\n')]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
});
