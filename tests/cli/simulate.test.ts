import { describe, expect, test } from 'vitest';
import { estimate } from '../../src/cli/arena/statistics.ts';
import { words } from '../support/games.ts';
import { start } from './live.ts';
import { piped, run, scratch } from './run.ts';

const simulate = (args, options) => run(['simulate', ...words(args)], options);
const withBot = (source, args) => simulate(args, { cwd: scratch({ 'bot.mjs': source }) });

test.each([
  ['kartentreppe', 200],
  ['chess', 4],
])('medium beats easy at %s, with the same result on any number of threads', (game, games) => {
  const [one, three] = [1, 3].map(
    (threads) =>
      simulate(
        `${game} --players medium,easy --games ${games} --seed quick --json --threads ${threads}`,
      ).stdout,
  );
  const {
    players: [medium, easy],
    ...rest
  } = JSON.parse(one);
  expect(three).toBe(one);
  expect(rest).toEqual({ game, games, seed: 'quick' });
  expect([medium.player, medium.mean > 0.7, medium.mean + easy.mean]).toEqual([
    'medium',
    true,
    expect.closeTo(1),
  ]);
  expect(medium.interval[0]).toBeLessThan(medium.mean);
});

test('a result is told in words too', () => {
  const { stdout } = simulate('blackjack --players easy,medium --games 20 --seed again');
  expect(stdout).toMatch(/20 games[^]*easy: [−+][\d.]+% \(95% interval[^]*medium: [−+]/);
});

test('its interval is Student’s', () => {
  // Standard deviation 1.5811, and t = 2.776 for four degrees of freedom.
  expect(estimate([1, 2, 3, 4, 5])).toEqual({ mean: 3, margin: expect.closeTo(1.963, 3) });
});

describe('a bot module', () => {
  test('plays, and neither its printing nor its changes to what it sees reach the game', () => {
    const source = `export default async ({ seat, seen, legal }) => {
      console.log('seat', seat);
      process.stdout.write('more');
      seen.hand.length = 0;
      return legal.at(-1);
    };`;
    const { stdout, status } = withBot(
      source,
      'kartentreppe --players ./bot.mjs,medium --games 6 --json',
    );
    // It only ever discards, and so never scores.
    expect([status, JSON.parse(stdout).players[0]]).toMatchObject([
      0,
      { player: './bot.mjs', mean: 0 },
    ]);
  });

  test('at Blackjack is not asked how long the game goes on', () => {
    const source = `export default ({ legal }) => ['bet 1', 'stand'].find((move) => legal.includes(move));`;
    const { stdout } = withBot(source, 'blackjack --players bot.mjs --games 1 --json');
    // Twenty bets and twenty ends of a round, and a decision on most hands.
    expect(JSON.parse(stdout).players[0].decisions).toBeGreaterThan(50);
  });

  test('with no answer to an offer declines it', () => {
    const cwd = scratch({
      'asks.mjs': `let asked = 0; export default () => (asked++ % 2 === 0 ? 'offer' : 'resign');`,
      'moves.mjs': 'export default ({ legal }) => legal.find((move) => /\\d/.test(move));',
    });
    const { stdout } = simulate('chess --players moves.mjs,asks.mjs --games 2 --json', { cwd });
    expect(JSON.parse(stdout).players[0]).toMatchObject({ mean: 1 });
  });

  const onThirdMove = (misdeed) =>
    `export default async ({ seen, legal }) => { if (seen.drawPile < 24) { ${misdeed} } return legal.at(-1); };`;

  test.each([
    ['throws', onThirdMove('throw new Error("oops");'), /threw an error: oops/],
    ['ends its process', onThirdMove('process.exit(3);'), /ended, with status 3/],
    ['loops for ever', onThirdMove('for (;;);'), /did not answer within 1 s/],
    ['never answers', onThirdMove('await new Promise(() => {});'), /did not answer within 1 s/],
    [
      'makes an illegal move',
      onThirdMove('return "destroy 1";'),
      /“destroy 1” is illegal. Destroying costs 5/,
    ],
    ['returns nothing', onThirdMove('return;'), /“undefined” is illegal/],
  ])('that %s is named, with the game that shows it', (_, source, reason) => {
    const args = 'kartentreppe --players ./bot.mjs,medium --games 8 --seed foul --timeout 1 --json';
    const { status, stdout, stderr } = withBot(source, args);
    const { player, error, save } = JSON.parse(stdout);
    expect([status, player, error]).toEqual([1, './bot.mjs', expect.stringMatching(reason)]);
    expect(stderr).toContain(`./bot.mjs: ${error}`);
    expect([save.seed, piped(save)[0]]).toMatchObject([
      'foul 0',
      { toMove: 0, seen: { drawPile: 23 } },
    ]);
  });

  test('that leaves an error behind is named too', () => {
    const source = onThirdMove(
      'Promise.reject(new Error("stray")); await new Promise((go) => setTimeout(go, 50));',
    );
    const { stdout } = withBot(source, 'kartentreppe --players bot.mjs,easy --games 2 --json');
    expect(JSON.parse(stdout)).toMatchObject({
      player: 'bot.mjs',
      error: expect.stringMatching(/stray/),
    });
  });

  test('that hangs does not hold up Ctrl-C', async () => {
    const cwd = scratch({
      'bot.mjs': 'export default () => new Promise(() => console.log("asked"))',
    });
    const { sees, child, ended } = start(
      words('simulate kartentreppe --players bot.mjs,easy --timeout 999'),
      { cwd },
    );
    await sees(/asked/);
    child.kill('SIGINT');
    expect(await ended).toEqual([130, null]);
  });

  test.each([
    ['export default 1', /not a function/],
    ['this is no script', /cannot be loaded/],
  ])('“%s” is refused with its cause', (source, reason) => {
    const { status, stderr } = withBot(source, 'kartentreppe --players easy,bot.mjs');
    expect([status, stderr]).toEqual([1, expect.stringMatching(reason)]);
  });
});
