import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveOf, words } from '../support/games.ts';
import { call } from './call.ts';
import { AUCTION, HIGHER, LOTS, NIM, nimWith } from './games.ts';
import { BOTS } from './programs.ts';
import { jsonLines, run, scratch } from './run.ts';

// The commands, with games that are not ours.

const THREE = ['Ann', 'Ben', 'Cy'].map((name) => ({ name }));
// Ben pays 74,447 for a lot that is worth 70,000. The least debt wins.
const OVERPAID = saveOf('auction', { players: THREE, rounds: 1, lots: LOTS }, [
  'bid 71117',
  'bid 74447',
  'bid 72227',
]);

test('replay and pipe give shared places, and a review says that nothing is judged', async () => {
  const options = { input: JSON.stringify(OVERPAID) };
  const { stdout } = await call(['replay', '-', '--review', '--load', AUCTION], options);
  expect(stdout).toContain('Ann and Cy share the win\n  1. Ann: 0\n  1. Cy: 0\n  3. Ben: 4,447\n');
  expect(stdout).toMatch(/Review\nThis game has no sample and no advisor/);
  expect(jsonLines((await call(['pipe', '--load', AUCTION], options)).stdout)).toMatchObject([
    { standing: { scores: [0, 4447, 0], ranks: [1, 3, 1], winner: null } },
  ]);
});

test('a seat that forfeits is last, even if the computer wins with it', async () => {
  const moves = ['take 3', 'take 3', 'take 3', 'take 3', 'forfeit', 'take 3'];
  const input = JSON.stringify(saveOf('nim', { players: THREE }, moves));
  expect((await call(['replay', '-', '--load', NIM], { input })).stdout).toContain(
    '  1. Ann: 0\n  1. Cy: 0\n  3. Ben: 1\n',
  );
});

test('replay tells the moves of a game that cannot show its position, and then why', async () => {
  const cwd = scratch({ 'blind.mjs': nimWith("observe() { throw new Error('no view'); }") });
  const input = JSON.stringify(saveOf('nim', { players: THREE }, ['take 3']));
  expect(await call(['replay', '-', '--load', 'blind.mjs'], { cwd, input })).toEqual({
    status: 1,
    stdout: expect.stringMatching(/take.*3/),
    stderr: expect.stringContaining('observe threw an error: no view'),
  });
});

test('play takes seats and options, admits a random hint, and says how to go on', async () => {
  const cwd = scratch();
  const { stdout } = await call(['play', AUCTION, ...words('-p Ann --seats 4 -o Rounds=2')], {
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

test.each([
  [['simulate', AUCTION, '--players', 'easy,easy'], 2, /players in auction is 3 to 5/],
  [['play', HIGHER, '--seats', '2'], 2, /players in higher is 1\./],
  [['play', AUCTION, '-o', 'round=2'], 2, /“round=2” sets no option.*rounds, lots/],
  [['simulate', AUCTION, '-o', 'rounds=9'], 2, /rounds” must be at most 5/],
  [['play', 'first.mjs'], 1, /first.mjs is no game/],
  [['chart', 'first.mjs'], 1, /first.mjs is no game/],
  [['play', 'taken.mjs'], 1, /“chess”, which another game has/],
  [['play', 'save.json'], 1, /no game “auction”.*--load/],
])('%j is refused in one line that names the cause', async (args, status, message) => {
  const cwd = scratch({ ...BOTS, 'taken.mjs': nimWith("id: 'chess'"), 'save.json': OVERPAID });
  const { status: actual, stderr } = await call(args, { cwd });
  expect([actual, ...stderr.trimEnd().split('\n')]).toEqual([
    status,
    expect.stringMatching(message),
  ]);
});
