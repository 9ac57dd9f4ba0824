import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { resume } from '../../src/library/index.ts';
import { playGames } from './arena.ts';
import { call } from './call.ts';
import { NIM } from './games.ts';
import { start } from './live.ts';
import {
  HANGS_WITH_CHILD,
  linesOf,
  program,
  python,
  pythonProgram,
  survivors,
  timingOutAt,
} from './programs.ts';
import { scratch } from './run.ts';

const argsOf = (game, players, more = '') => [
  'tournament',
  game,
  ...players.flatMap((player) => ['--player', player]),
  ...`--seed cup --threads 1 ${more}`.trim().split(' '),
];
const tournament = (game, players, more, cwd) => call(argsOf(game, players, more), { cwd });
const resultOf = async (game, players, more, cwd) =>
  JSON.parse((await tournament(game, players, `--json ${more}`, cwd)).stdout);
const savesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

const DISCARDS = pythonProgram('turn["legal"][-1]');

test('a seed gives one result on any number of threads, even to a bot with a memory', async () => {
  const cwd = scratch({
    'counts.py': pythonProgram('turn["legal"][asked % len(turn["legal"])]'),
    'discards.py': DISCARDS,
  });
  const players = [python('discards.py'), python('counts.py'), 'medium'];
  const one = await resultOf('kartentreppe', players, '--games 11', cwd);
  const two = await resultOf('kartentreppe', players, '--games 11 --threads 2', cwd);
  expect(two).toEqual(one);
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

test('every grouping plays the same deals in every rotation', async () => {
  const cwd = scratch();
  const players = ['A:easy', 'B:easy', 'C:easy', 'D:easy'];
  const result = await resultOf(NIM, players, '--seats 3 --games 6 --keep out', cwd);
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

test('no run of a program meets a deal twice', async () => {
  const note = `if (turn.seen.drawPile === 25 - turn.seat)
    appendFileSync('met', [process.pid, turn.seen.columns.map(({ open }) => open)] + '\\n');`;
  const cwd = scratch({ 'bot.mjs': program('turn.legal.at(-1)', note), 'other.py': DISCARDS });
  await tournament(
    'kartentreppe',
    ['exec:node bot.mjs', `A:${python('other.py')}`, `B:${python('other.py')}`],
    '--games 4',
    cwd,
  );
  const met = linesOf(cwd, 'met');
  expect([met.length, new Set(met).size]).toEqual([8, 8]);
  expect(new Set(met.map((line) => line.replace(/^\d+/, ''))).size).toBe(2);
});

describe('a foul', () => {
  const second = (misdeed) => program('turn.legal.at(-1)', `if (asked === 2) { ${misdeed} }`);

  test('is listed with what the program printed, and is no failure of the command', async () => {
    const cwd = scratch({ 'bot.mjs': second('console.error("last words"); process.exit(3);') });
    const players = ['exec:node bot.mjs', 'easy'];
    const { status, stdout } = await tournament('kartentreppe', players, '--games 2', cwd);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/status 3[^]*last words/)]);
    expect(stdout).toMatch(/2 +exec:node bot.mjs .* 0.0% +2 +2 /);
    expect(survivors(cwd)).toEqual([]);
  });

  test.each([
    ['is late', second(HANGS_WITH_CHILD), /did not answer within 0.5 s/],
    ['moves illegally', second('console.log("destroy 1"); continue;'), /“destroy 1” is illegal/],
    ['answers twice', second('console.log(`${turn.legal.at(-1)}\\nmore`); continue;'), /“more”/],
  ])('of a program that %s costs that game, and it starts afresh', async (_, source, cause) => {
    const cwd = scratch({ 'bot.mjs': source });
    const settings = { cwd, games: 2, isTournament: true, timeout: 0.5 };
    const records = await timingOutAt(join(cwd, 'hangs'), () =>
      playGames('kartentreppe', ['exec:node bot.mjs', 'easy'], settings),
    );
    // Only a fresh process is asked for a second time again.
    const lost = { rank: 2, foul: { reason: expect.stringMatching(cause) } };
    expect(records.map(({ parts }) => parts[0])).toMatchObject([lost, lost]);
    await expect.poll(() => survivors(cwd)).toEqual([]);
  });

  test('leaves the rest of its games to be played', async () => {
    const once = `if not os.path.exists("done"): open("done", "w"); sys.exit(1)`;
    const cwd = scratch({ 'bot.py': pythonProgram('turn["legal"][0]', once) });
    const settings = { cwd, games: 3, isTournament: true };
    const records = await playGames('kartentreppe', [python('bot.py'), 'easy'], settings);
    expect(records.map(({ parts }) => parts[0].foul !== undefined)).toEqual([true, false, false]);
  });

  test.each([
    ['kartentreppe', 2, 'resign'],
    ['chess', 2, 'resign'],
    ['blackjack', 2, 'quit'],
    ['hearts', 3, 'forfeit'],
  ])('at %s ranks last, and its game is kept to the end', async (game, seats, wayOut) => {
    const cwd = scratch();
    const players = ['exec:false', ...Array(seats - 1).fill('easy')];
    const options = `--games 1 --keep out${game === 'hearts' ? ' -o target=10' : ''}`;
    expect((await resultOf(game, players, options, cwd)).players.at(-1)).toMatchObject({
      player: 'exec:false',
      mean: 0,
      forfeits: seats,
    });
    const saves = savesIn(join(cwd, 'out'));
    expect(saves.map((save) => [resume(save).over, save.moves.join().includes(wayOut)])).toEqual(
      Array.from({ length: seats }, () => [true, true]),
    );
  });

  test('in every game ranks below never winning', async () => {
    const cwd = scratch({ 'last.py': DISCARDS });
    const players = ['exec:false', python('last.py'), 'medium', 'medium'];
    const { players: ranked } = await resultOf('hearts', players, '--games 4 -o target=50', cwd);
    expect(ranked.slice(2)).toMatchObject([
      { player: python('last.py'), mean: 0 },
      { player: 'exec:false', mean: 0 },
    ]);
  });

  test('it is to end a game of Blackjack early', async () => {
    const cwd = scratch({ 'bot.py': pythonProgram('"quit"') });
    const { stdout } = await tournament('blackjack', [python('bot.py'), 'easy'], '--games 2', cwd);
    expect(stdout).toMatch(/2 games, first in 1: .*no say in how long/);
  });
});

test('what is kept is text, and no earlier tournament is replaced', async () => {
  const cwd = scratch({ 'bot.mjs': 'export default () => "<img src=x>\\u001B[2J"' });
  const args = ['kartentreppe', ['<script>:bot.mjs', 'easy'], '--games 2 --keep out', cwd];
  const { stdout } = await tournament(...args);
  const page = readFileSync(join(cwd, 'out/index.html'), 'utf8');
  expect(page).toMatch(/&lt;script&gt;[^]*&lt;img src=x&gt;[^]*href="game-2.json"/);
  expect([/<script|<img/.test(page), (page + stdout).includes('\u001B')]).toEqual([false, false]);
  expect(await tournament(...args)).toMatchObject({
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
])('the wrong call %s %j %s is named', async (game, players, more, message) => {
  const { status, stderr } = await tournament(game, players, more);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
