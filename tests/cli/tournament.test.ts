import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { resume } from '../../src/library/index.ts';
import { start } from './live.ts';
import { HANGS_WITH_CHILD, linesOf, program, survivors } from './programs.ts';
import { run, scratch } from './run.ts';

const argsOf = (game, players, more = '') => [
  'tournament',
  game,
  ...players.flatMap((player) => ['--player', player]),
  ...`--seed cup ${more}`.trim().split(' '),
];
const tournament = (game, players, more, cwd) => run(argsOf(game, players, more), { cwd });
const resultOf = (game, players, more, cwd) =>
  JSON.parse(tournament(game, players, `--json ${more}`, cwd).stdout);
const savesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

const NIM = resolve('tests/games/nim.js');
const DISCARDS = 'export default ({ legal }) => legal.at(-1);';

test('a seed gives one result on any number of threads, even to a bot with a memory', () => {
  const cwd = scratch({
    'counts.mjs': program('turn.legal[asked % turn.legal.length]'),
    'discards.mjs': DISCARDS,
  });
  const players = ['discards.mjs', 'exec:node counts.mjs', 'medium'];
  const [one, three] = [1, 3].map((threads) =>
    resultOf('kartentreppe', players, `--games 11 --threads ${threads}`, cwd),
  );
  expect(three).toEqual(one);
  expect(one).toMatchObject({ game: 'kartentreppe', seed: 'cup', games: 3 * 12 });
  expect(one.players.map(({ player }) => player)).toEqual(players.toReversed());
  expect(one.players[0]).toEqual({
    player: 'medium',
    games: 24,
    mean: expect.any(Number),
    interval: [expect.any(Number), expect.any(Number)],
    rating: expect.any(Number),
    forfeits: 0,
  });
  expect(total(one.players.map(({ mean }) => mean))).toBeCloseTo(3 / 2);
  expect(total(one.players.map(({ rating }) => rating)) / 3).toBeCloseTo(1500, -0.5);
});

test('every grouping plays the same deals in every rotation', () => {
  const cwd = scratch();
  const players = ['A:easy', 'B:easy', 'C:easy', 'D:easy'];
  const result = resultOf(NIM, players, '--seats 3 --games 6 --keep out', cwd);
  const places = savesIn(join(cwd, 'out')).flatMap(({ seed, setup }) => {
    const names = setup.players.map(({ name }) => name);
    return names.map((name, seat) => [names.toSorted().join(''), seed, name, seat].join());
  });
  // Four groupings, two deals, three players and three seats, each combination once.
  expect([places.length, new Set(places).size]).toEqual([72, 72]);
  expect(new Set(places.map((place) => place.split(',')[1])).size).toBe(2);
  expect(result.players.map(({ games }) => games)).toEqual([18, 18, 18, 18]);
  expect(total(result.players.map(({ mean }) => mean))).toBeCloseTo(4 / 3);
});

test('no run of a program meets a deal twice', () => {
  const note = `if (turn.seen.drawPile === 25 - turn.seat)
    appendFileSync('met', [process.pid, turn.seen.columns.map(({ open }) => open)] + '\\n');`;
  const cwd = scratch({ 'bot.mjs': program('turn.legal.at(-1)', note), 'other.mjs': DISCARDS });
  tournament('kartentreppe', ['exec:node bot.mjs', 'A:other.mjs', 'B:other.mjs'], '--games 4', cwd);
  const met = linesOf(cwd, 'met');
  expect([met.length, new Set(met).size]).toEqual([8, 8]);
  expect(new Set(met.map((line) => line.replace(/^\d+/, ''))).size).toBe(2);
});

describe('a foul', () => {
  const second = (misdeed) => program('turn.legal.at(-1)', `if (asked === 2) { ${misdeed} }`);

  test.each([
    ['crashes', second('console.error("last words"); process.exit(3);'), /status 3[^]*last words/],
    ['is late', second(HANGS_WITH_CHILD), /did not answer within 0.5 s/],
    ['moves illegally', second('console.log("destroy 1"); continue;'), /“destroy 1” is illegal/],
    ['answers twice', second('console.log(`${turn.legal.at(-1)}\\nmore`); continue;'), /“more”/],
  ])('of a program that %s costs that game, and it starts afresh', (_, source, cause) => {
    const cwd = scratch({ 'bot.mjs': source });
    const options = '--games 2 --timeout 0.5 --startup 60';
    const { status, stdout } = tournament(
      'kartentreppe',
      ['exec:node bot.mjs', 'easy'],
      options,
      cwd,
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(cause)]);
    expect(stdout).toMatch(/2 +exec:node bot.mjs .* 0.0% +2 +2 /);
    expect(survivors(cwd)).toEqual([]);
  });

  test('leaves the rest of its games to be played', () => {
    const once = `if (!existsSync('done')) { appendFileSync('done', ''); process.exit(1); }`;
    const source = `import { existsSync } from 'node:fs'; ${program('turn.legal[0]', once)}`;
    const cwd = scratch({ 'bot.mjs': source });
    const { games, players } = resultOf(
      NIM,
      ['exec:node bot.mjs', 'easy'],
      '--games 34 --threads 1',
      cwd,
    );
    expect([games, total(players.map(({ forfeits }) => forfeits))]).toEqual([34, 1]);
  });

  test.each([
    ['kartentreppe', 2, 'resign'],
    ['chess', 2, 'resign'],
    ['blackjack', 2, 'quit'],
    ['hearts', 3, 'forfeit'],
  ])('at %s ranks last, and its game is kept to the end', (game, seats, wayOut) => {
    const cwd = scratch({ 'broken.mjs': 'this is no script' });
    const players = ['broken.mjs', ...Array(seats - 1).fill('easy')];
    const options = `--games 1 --keep out${game === 'hearts' ? ' -o target=10' : ''}`;
    expect(resultOf(game, players, options, cwd).players.at(-1)).toMatchObject({
      player: 'broken.mjs',
      mean: 0,
      forfeits: seats,
    });
    const saves = savesIn(join(cwd, 'out'));
    expect(saves.map((save) => [resume(save).over, save.moves.join().includes(wayOut)])).toEqual(
      Array.from({ length: seats }, () => [true, true]),
    );
  });

  test('in every game ranks below never winning', () => {
    const cwd = scratch({ 'broken.mjs': 'this is no script', 'last.mjs': DISCARDS });
    const players = ['broken.mjs', 'last.mjs', 'medium', 'medium'];
    const { players: ranked } = resultOf('hearts', players, '--games 4 -o target=50', cwd);
    expect(ranked.slice(2)).toMatchObject([
      { player: 'last.mjs', mean: 0 },
      { player: 'broken.mjs', mean: 0 },
    ]);
  });

  test('it is to end a game of Blackjack early', () => {
    const cwd = scratch({ 'bot.mjs': 'export default () => "quit"' });
    const { stdout } = tournament('blackjack', ['bot.mjs', 'easy'], '--games 2', cwd);
    expect(stdout).toMatch(/2 games, first in 1: .*no say in how long/);
  });
});

test('what is kept is text, and no earlier tournament is replaced', () => {
  const cwd = scratch({ 'bot.mjs': 'export default () => "<img src=x>\\u001B[2J"' });
  const args = ['kartentreppe', ['<script>:bot.mjs', 'easy'], '--games 2 --keep out', cwd];
  const { stdout } = tournament(...args);
  const page = readFileSync(join(cwd, 'out/index.html'), 'utf8');
  expect(page).toMatch(/&lt;script&gt;[^]*&lt;img src=x&gt;[^]*href="game-2.json"/);
  expect([/<script|<img/.test(page), (page + stdout).includes('\u001B')]).toEqual([false, false]);
  expect(tournament(...args)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already holds/),
  });
  expect(readFileSync(join(cwd, 'out/index.html'), 'utf8')).toBe(page);
});

describe('while a bot hangs', () => {
  async function hanging() {
    const cwd = scratch({ 'bot.mjs': program('', HANGS_WITH_CHILD) });
    const players = ['easy', 'medium', 'exec:node bot.mjs'];
    const options = '--games 2 --threads 6 --timeout 999 --keep out --json';
    const command = start(argsOf('kartentreppe', players, options), { cwd });
    const progress = () => [linesOf(cwd, 'hangs').length, readdirSync(join(cwd, 'out')).length];
    await expect.poll(progress).toEqual([4, 2]);
    return { cwd, ...command };
  }

  test('Ctrl-C prints and keeps what there is, and ends the bots', async () => {
    const { cwd, child, ended, output } = await hanging();
    // A wrapper passes it on once more.
    child.kill('SIGINT');
    await setTimeout(5);
    child.kill('SIGINT');
    expect(await ended).toEqual([130, null]);
    const { games, players } = JSON.parse(output().trimEnd().split('\n').at(-1));
    expect([games, players.map((player) => player.games)]).toEqual([2, [2, 2, 0]]);
    expect(readFileSync(join(cwd, 'out/index.html'), 'utf8')).toMatch(/after 2 of 6 games/);
    await expect.poll(() => survivors(cwd)).toEqual([]);
  });

  test('even SIGKILL leaves no bot behind', async () => {
    const { cwd, child } = await hanging();
    expect(survivors(cwd)).toHaveLength(8);
    child.kill('SIGKILL');
    await expect.poll(() => survivors(cwd)).toEqual([]);
  });
});

test.each([
  ['kartentreppe', ['easy'], '', /at least 2 players/],
  ['hearts', ['easy', 'hard'], '', /at least 3 players/],
  ['hearts', ['easy', 'easy', 'hard'], '--seats 4', /at least 4 players/],
  ['kartentreppe', ['easy', 'bto.js'], '', /“bto.js” is not a level/],
  ['kartentreppe', ['easy', 'exec:'], '', /names no command/],
  ['kartentreppe', ['easy', 'exec:no-such-program 1'], '', /no program “no-such-program”/],
  ['kartentreppe', ['easy', 'exec:node a | node b'], '', /needs a shell/],
  ['kartentreppe', ['easy', 'uci:node'], '', /only chess/],
  ['kartentreppe', ['easy', resolve('README.md')], '', /not JavaScript.*exec:/],
  ['kartentreppe', ['Ann:easy', 'Ann:hard'], '', /different players are called “Ann”/],
  ['chess', ['easy', 'hard'], '-o clock={"minutes":5,"increment":0}', /No clock runs/],
  ['kartentreppe', ['easy', 'hard'], '--timeout 0,5', /seconds such as 0.5/],
  ['hearts', Array(60).fill('easy'), '', /9,752,700 games/],
])('the wrong call %s %j %s is named', (game, players, more, message) => {
  const { status, stderr } = tournament(game, players, more);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
