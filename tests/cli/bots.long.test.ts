import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resume } from '../../src/library/index.ts';
import { playBot, playGames } from './arena.ts';
import { call } from './call.ts';
import { start } from './live.ts';
import { linesOf, program, python, pythonProgram, survivors, timingOutAt } from './programs.ts';
import { run, scratch } from './run.ts';

const ENGINE = `uci:node "${resolve('tests/cli/engine.js')}"`;
const MANUAL = readFileSync('docs/bots.md', 'utf8');
const exampleNamed = (name) => new RegExp(`\\n((?://|#) ${name}\\n[^]*?)\`\`\``).exec(MANUAL)[1];
describe('the manual’s', () => {
  test('twenty lines beat the easy level at Kartentreppe', async () => {
    const source = exampleNamed('sampler.mjs');
    const cwd = scratch({ 'sampler.mjs': source });
    const records = await playGames('kartentreppe', ['sampler.mjs', 'easy'], { games: 8, cwd });
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(20);
    const wins = records.filter(({ parts }) => parts[0].result === 1);
    expect(wins.length).toBeGreaterThanOrEqual(6);
  });

  test('Python program plays', async () => {
    const cwd = scratch({ 'my bot.py': exampleNamed('bot.py') });
    const players = ['exec:python3 "my bot.py"', 'easy'];
    const records = await playGames('kartentreppe', players, { games: 4, cwd });
    expect(records.map(({ save }) => resume(save).over)).toEqual([true, true, true, true]);
  });
});

test('a program is told its seat’s knowledge, a seed and its time, and no more', async () => {
  const cwd = scratch({
    'bot.mjs': program('turn.legal[0]', `appendFileSync('told', line + '\\n');`),
  });
  const args = ['-p', 'exec:node bot.mjs', '-p', 'easy', '-p', 'easy', '-o', 'target=1'];
  await call(['play', 'hearts', ...args, '--seed', 'the secret', '--timeout', '90'], { cwd });
  const turns = linesOf(cwd, 'told').map((line) => JSON.parse(line));
  const players = ['A', 'B', 'C'].map((name) => ({ name }));
  const match = resume({
    format: 1,
    game: 'hearts',
    seed: 'the secret',
    setup: { players, target: 1 },
  });
  expect(turns[0]).toEqual({
    game: 'hearts',
    seat: 0,
    seen: match.observe(0),
    legal: match.legal(0),
    log: expect.any(Array),
    seed: expect.not.stringContaining('secret'),
    timeLeftMs: 90_000,
  });
  expect(new Set(turns.map(({ seed }) => seed)).size).toBe(turns.length);
  // By its second decision all have passed, and it knows only of the cards that it gave and got.
  const { passed, received, trick } = turns[1].seen;
  const known = [...passed, ...received, ...trick.map(({ card }) => card)];
  const told = JSON.stringify(turns[1].log).match(/(?<=")[2-9TJQKA][CDHS](?=")/g);
  expect(new Set(told)).toEqual(new Set(known));
});

test.each(['kartentreppe', 'blackjack', 'chess', 'hearts'])(
  'a module’s samples of %s agree with what it sees, and can be played on',
  async (game) => {
    const source = `import assert from 'node:assert';
      export default ({ seat, seen, legal, sample }) => {
        const copy = structuredClone(seen);
        for (const name of Object.keys(seen)) delete seen[name];
        const match = sample();
        assert.deepEqual(match.observe(seat), copy);
        assert(match.play(seat, legal[0]).ok);
        assert.throws(() => match.toSave(), /no save/);
        return (copy.plies > 20 && legal.find((move) => move === 'resign')) || legal[0];
      };`;
    const cwd = scratch({ 'bot.mjs': source, 'first.py': pythonProgram('turn["legal"][0]') });
    const other = game === 'chess' ? python('first.py') : 'easy';
    const players = ['bot.mjs', other, ...(game === 'hearts' ? [other] : [])];
    const option = game === 'hearts' ? ['target=1'] : [];
    const [{ parts, save }] = await playGames(game, players, { cwd, option });
    expect([parts[0].foul, resume(save).over]).toEqual([undefined, true]);
  },
);

test('each sample draws the hidden cards anew, and a module may be TypeScript', async () => {
  const source = `export default ({ seat, legal, sample }: any): string => {
    const hands = [sample(), sample(), sample()].map((match) => match.observe(1 - seat).hand.join());
    throw new Error(new Set(hands).size + ' hands');
  };`;
  const cwd = scratch({ 'bot.ts': source });
  const [{ parts }] = await playGames('kartentreppe', ['bot.ts', 'easy'], { cwd });
  expect(parts[0].foul.reason).toMatch(/threw an error: 3 hands/);
});

test.each([
  ['\nexport default (turn) => turn.no.such;', /reading 'such'\) \(bot.mjs:2\)/],
  ['\n\nexport default (;', /Unexpected token.* \(bot.mjs:3\)/],
])('the fault in %j is named with its line', async (source, cause) => {
  expect((await playBot(source, 'kartentreppe', ['easy'])).foul.reason).toMatch(cause);
});

test('a program that never answers is told to flush, and its path may begin with ~', async () => {
  const cwd = scratch({ 'bot.mjs': program('', `appendFileSync('hangs', ''); continue;`) });
  const [{ parts }] = await timingOutAt(join(cwd, 'hangs'), () =>
    playGames('kartentreppe', ['exec:node ~/bot.mjs', 'easy'], { cwd }),
  );
  expect(parts[0].foul.reason).toMatch(/first answer.*flush/);
});

describe('an engine', () => {
  const against = async (engine, typed, more = [], cwd = scratch()) => ({
    ...(await call(['play', 'chess', '-p', 'Ann', '-p', `Deep:${ENGINE} ${engine}`, ...more], {
      cwd,
      input: typed.replaceAll(' ', '\n'),
    })),
    told: linesOf(cwd, 'told'),
    survivors: survivors(cwd),
  });

  test('is set up, given each position, and read past its chatter and its ponder move', async () => {
    const settings = `e7e5 d8h4 'skill level=3' "Style=very risky" UCI_Elo=1400 depth=7`;
    const { stdout, told, survivors: left } = await against(settings, 'f3 g4');
    expect([stdout, left]).toEqual([expect.stringMatching(/Qh4#/), []]);
    expect(told.slice(told.lastIndexOf('uci'))).toEqual([
      'uci',
      'setoption name Skill Level value 3',
      'setoption name Style value Very Risky',
      'setoption name UCI_Elo value 1400',
      'setoption name UCI_LimitStrength value true',
      'ucinewgame',
      'isready',
      'position fen rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1',
      'go depth 7',
      'position fen rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2',
      'go depth 7',
    ]);
  });

  test('is told the clocks, or else a search that fits its limit', async () => {
    const clock = ['-o', 'clock={"minutes":5,"increment":2}'];
    expect((await against('e7e5', 'e4', clock)).told.at(-1)).toMatch(
      /^go wtime 30\d{4} btime 2\d{5} winc 2000 binc 2000$/,
    );
    expect((await against('e7e5', 'e4', [...clock, '--timeout', '8'])).told.at(-1)).toMatch(
      / movetime 4000$/,
    );
    expect((await against('e7e5', 'e4', ['--timeout', '1.5'])).told.at(-1)).toBe(
      'go nodes 50000 movetime 750',
    );
  });

  test.each([
    ['0', true],
    ['50', false],
  ])('at a score of %s after a repetition claims the draw: %s', async (score, claims) => {
    const moves = `g8f6 f6g8 g8f6 f6g8 g8f6/${score}`;
    const { stdout, told } = await against(
      moves.replaceAll(/(f6|g8) /g, '$1/99 '),
      'Nf3 Ng1 Nf3 Ng1 Nf3',
    );
    expect(told.at(-2)).toMatch(/ 0 1 moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 g1f3$/);
    expect(/It’s a draw/.test(stdout)).toBe(claims);
  });

  test('castles and promotes in coordinates, and declines a draw', async () => {
    const fen = ['-o', 'fen=4k2r/8/8/8/8/8/1p5K/8 w k - 0 1'];
    const { stdout } = await against('e8g8 b2b1n', 'Kg2 offer Kg3', fen);
    expect(stdout).toMatch(/O-O[^]*declines[^]*b1=N/);
  });

  test.each([
    ['dies', 1, /ended, with status SIGKILL/],
    ['0000', 1, /“0000” is illegal/],
    ['Elo=1400', 2, /no option “Elo”. It has Skill Level, Style/],
    ['UCI_Elo=900', 2, /from 1350 to 2850/],
    ['Style=wild', 2, /Solid, Very Risky/],
    ['depth=deep', 2, /depth cannot be “deep”/],
  ])('with “%s” ends the command with the cause', async (words, status, cause) => {
    expect(await against(words, 'e4')).toMatchObject({
      status,
      stderr: expect.stringMatching(cause),
      survivors: [],
    });
  });
});

describe('in play', () => {
  test('a program that fails is started afresh for another try', async () => {
    const once = `if (!existsSync('done')) { appendFileSync('done', ''); process.exit(1); }`;
    const cwd = scratch({
      'bot.mjs': `import { existsSync } from 'node:fs'; ${program('"Na3"', once)}`,
    });
    const { sees, type } = start(['play', 'chess', '-p', 'exec:node bot.mjs', '-p', 'Ann'], {
      cwd,
      isLive: true,
    });
    await sees(/status 1[^]*try again/);
    type('');
    await sees(/Na3[^]*Ann> /);
    expect(linesOf(cwd, 'pids')).toHaveLength(2);
  });

  test('a save runs no program, and the command that goes on names it again', async () => {
    const cwd = scratch({ 'bot.mjs': program() });
    const players = ['-p', 'Ann', '-p', 'exec:node bot.mjs'];
    const { stdout } = await call(['play', 'chess', ...players], {
      cwd,
      input: 'e4\nsave game.json',
    });
    expect(stdout).toContain('spieltisch play game.json -p "exec:node bot.mjs"');
    // At the level that stands in for the bot, which takes Stockfish.
    run(['play', 'game.json'], { cwd, input: 'a3' });
    expect(linesOf(cwd, 'pids')).toHaveLength(1);
    await call(['play', 'game.json', ...players.slice(2)], { cwd, input: 'h3' });
    expect(linesOf(cwd, 'pids')).toHaveLength(2);
    expect(JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8')).moves).toHaveLength(6);
  });

  test('a module that is not there is not taken for a person’s name', async () => {
    expect(await call(['play', 'chess', '-p', './bto.js'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/nor the file of a bot/),
    });
  });
});
