import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { matchOf, words } from '../support/games.ts';
import { playBot, playGames } from './arena.ts';
import { call } from './call.ts';
import { start } from './live.ts';
import { timingOutAt } from './programs.ts';
import { jsonLines, scratch } from './run.ts';

const simulate = (args, options) => call(['simulate', '--threads', '1', ...words(args)], options);
const withBot = (source, args) => simulate(args, { cwd: scratch({ 'bot.mjs': source }) });

/** The result of medium against easy, which must be the same on one thread and on two. */
async function mediumAgainstEasy(game, games) {
  const args = `${game} --players medium,easy --games ${games} --seed quick --json`;
  const { stdout } = await simulate(args);
  expect((await simulate(`${args} --threads 2`)).stdout).toBe(stdout);
  return JSON.parse(stdout);
}

test('medium beats easy at Kartentreppe, with the same result on any number of threads', async () => {
  const { players, ...run } = await mediumAgainstEasy('kartentreppe', 60);
  const [medium, easy] = players;
  expect(run).toEqual({ game: 'kartentreppe', games: 60, seed: 'quick' });
  expect([medium.player, medium.mean + easy.mean]).toEqual(['medium', expect.closeTo(1)]);
  expect(medium.mean).toBeGreaterThan(0.7);
  expect(medium.interval[0]).toBeLessThan(medium.mean);
});

test('and at chess, where each thread has an engine of its own', async () => {
  const { players } = await mediumAgainstEasy('chess', 2);
  expect(players[0].mean).toBeGreaterThan(0.7);
});

test('a result is told in words too', async () => {
  const { stdout } = await simulate('blackjack --players easy,medium --games 3 --seed again');
  expect(stdout).toMatch(/3 games[^]*easy: [−+][\d.]+% \(95% interval[^]*medium: [−+]/);
});

describe('a bot module', () => {
  test('plays, and neither its printing nor its changes to what it sees reach the game', async () => {
    const source = `export default async ({ seat, seen, legal }) => {
      console.log('seat', seat);
      process.stdout.write('more');
      seen.hand.length = 0;
      return legal.at(-1);
    };`;
    const { stdout, status } = await withBot(
      source,
      'kartentreppe --players ./bot.mjs,medium --games 2 --json',
    );
    // It only ever discards, and so never scores.
    expect([status, JSON.parse(stdout).players[0]]).toMatchObject([
      0,
      { player: './bot.mjs', mean: 0 },
    ]);
  });

  test('at Blackjack is not asked how long the game goes on', async () => {
    const source = `export default ({ legal }) => ['bet 1', 'stand'].find((move) => legal.includes(move));`;
    const { decisions } = await playBot(source, 'blackjack', []);
    // Twenty bets and twenty ends of a round, and a decision on most hands.
    expect(decisions).toBeGreaterThan(50);
  });

  test('with no answer to an offer declines it', async () => {
    const cwd = scratch({
      'asks.mjs': `const moves = ['offer', 'e5', 'resign']; export default () => moves.shift();`,
      'moves.mjs': `export default ({ legal }) => (legal.includes('decline') ? undefined : legal[0]);`,
    });
    const [{ parts, save }] = await playGames('chess', ['moves.mjs', 'asks.mjs'], { cwd });
    expect([parts[0].result, save.moves]).toEqual([1, expect.arrayContaining(['decline'])]);
  });

  const onThirdMove = (misdeed) => `import { writeFileSync } from 'node:fs';
    export default async ({ seen, legal }) => {
      if (seen.drawPile < 24) { ${misdeed} }
      return legal.at(-1);
    };`;

  test('that throws ends the run, and is named with a save from which pipe goes on', async () => {
    const source = onThirdMove('throw new Error("oops");');
    const args = 'kartentreppe --players ./bot.mjs,medium --games 8 --seed foul --json';
    const { status, stdout, stderr } = await withBot(source, args);
    const { player, error, save } = JSON.parse(stdout);
    expect([status, player, error]).toEqual([
      1,
      './bot.mjs',
      expect.stringMatching(/threw an error: oops/),
    ]);
    expect(stderr).toContain(`./bot.mjs: ${error}`);
    const piped = await call(['pipe'], { input: JSON.stringify(save) });
    expect([save.seed, jsonLines(piped.stdout)]).toMatchObject([
      'foul 0',
      [{ toMove: 0, seen: { drawPile: 23 } }],
    ]);
  });

  const HANGS = 'writeFileSync("hangs", "");';

  test.each([
    ['ends its process', 'process.exit(3);', /ended, with status 3/],
    ['loops for ever', `${HANGS} for (;;);`, /did not answer within 1 s/],
    ['never answers', `${HANGS} await new Promise(() => {});`, /did not answer within 1 s/],
    ['makes an illegal move', 'return "destroy 1";', /“destroy 1” is illegal. Destroying costs 5/],
    ['returns nothing', 'return;', /“undefined” is illegal/],
    [
      'leaves an error behind',
      'Promise.reject(new Error("stray")); await new Promise(() => {});',
      /stray/,
    ],
  ])('that %s has fouled, and the game stops there', async (_, misdeed, reason) => {
    const cwd = scratch({ 'bot.mjs': onThirdMove(misdeed) });
    const settings = { cwd, games: 2, seed: 'foul', timeout: 1 };
    const records = await timingOutAt(join(cwd, 'hangs'), () =>
      playGames('kartentreppe', ['bot.mjs', 'medium'], settings),
    );
    expect(records).toMatchObject([
      { parts: [{ foul: { reason: expect.stringMatching(reason) } }, {}] },
    ]);
    expect(matchOf(records[0].save).snapshot.context.drawPile).toHaveLength(23);
  });

  test('that hangs does not hold up Ctrl-C', async () => {
    const cwd = scratch({
      'bot.mjs': 'export default () => new Promise(() => console.log("asked"))',
    });
    const { sees, child, ended } = start(
      words('simulate kartentreppe --players bot.mjs,easy --timeout 999 --threads 1'),
      { cwd },
    );
    await sees(/asked/);
    child.kill('SIGINT');
    expect(await ended).toEqual([130, null]);
  });

  test.each([
    ['export default 1', /not a function/],
    ['this is no script', /cannot be loaded/],
  ])('“%s” is refused with its cause', async (source, reason) => {
    expect((await playBot(source, 'kartentreppe', ['easy'])).foul.reason).toMatch(reason);
  });
});
