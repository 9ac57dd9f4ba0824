import { execSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { saveOf } from '../support/games.ts';
import { call } from './call.ts';
import { start } from './live.ts';
import { BIN, environment, scratch } from './run.ts';

const movesIn = (...path) => JSON.parse(readFileSync(resolve(...path), 'utf8')).moves;
const placeIn = (output) => [...output.matchAll(/Every move is saved to (.*)\.$/gm)].at(-1)[1];
const GAME = { 'game.json': saveOf('chess', {}, ['e4']) };

test.each([
  ['is killed', ({ child }) => child.kill('SIGKILL')],
  ['loses its terminal', ({ child }) => child.kill('SIGHUP')],
  ['gets Ctrl-C', ({ child }) => child.kill('SIGINT')],
  ['loses its output', ({ child, type }) => [child.stdout.destroy(), type('help')]],
])('a new game is in the data folder when play %s', async (_, end) => {
  const cwd = scratch();
  const play = start(['play', 'chess'], { cwd });
  play.type('e4\ne5');
  await play.sees(/1… ?e5/);
  end(play);
  await play.ended;
  expect(placeIn(play.output())).toMatch(
    /spieltisch.*games.chess-Alice-Bob-\d{4}-\d\d-\d\d-\d{4}\.json$/,
  );
  expect([placeIn(play.output()).startsWith(cwd), movesIn(placeIn(play.output()))]).toEqual([
    true,
    ['e4', 'e5'],
  ]);
});

test('nobody else can read the seeds in the games folder, though it was open before', async () => {
  const cwd = scratch();
  const folder = join(cwd, 'data/spieltisch/games');
  mkdirSync(folder, { recursive: true, mode: 0o755 });
  expect(placeIn((await call(['play', 'chess'], { cwd, input: 'e4\n' })).stdout)).toContain(folder);
  expect(lstatSync(folder).mode & 0o777).toBe(0o700);
});

test('a move keeps a save’s analysis, and leaves a collection with a profile as it was', async () => {
  const save = { ...GAME['game.json'], analysis: '1. e4 ( 1. d4 )', practice: true };
  const collection = `${JSON.stringify(save)}\n{"profile":{}}\n`;
  const cwd = scratch({ 'game.json': save, 'all.jsonl': collection });
  for (const file of ['game.json', 'all.jsonl'])
    await call(['play', file], { cwd, input: 'e5\nsave game.pgn\n' });
  expect(JSON.parse(readFileSync(join(cwd, 'game.json'), 'utf8'))).toMatchObject({
    ...save,
    moves: ['e4', 'e5'],
  });
  expect(readFileSync(join(cwd, 'game.pgn'), 'utf8')).toContain('1. e4 ( 1. d4 ) 1... e5 *');
  expect(readFileSync(join(cwd, 'all.jsonl'), 'utf8')).toBe(collection);
});

test('two terminals on one file both keep their line', async () => {
  const cwd = scratch(GAME);
  const plays = [start(['play', 'game.json'], { cwd }), start(['play', 'game.json'], { cwd })];
  await Promise.all(plays.map(({ sees }) => sees(/Bob> /)));
  plays[0].child.stdin.end('e5\nNf3\n');
  plays[1].child.stdin.end('c5\nNc3\n');
  await Promise.all(plays.map(({ ended }) => ended));
  const lines = readdirSync(cwd).map((name) => movesIn(cwd, name).join(' '));
  expect([readdirSync(cwd), new Set(lines)]).toEqual([
    ['game-2.json', 'game.json'],
    new Set(['e4 e5 Nf3', 'e4 c5 Nc3']),
  ]);
});

test('a symbolic link stays one, and its target is written', async () => {
  const cwd = scratch(GAME);
  symlinkSync('game.json', join(cwd, 'link.json'));
  await call(['play', 'link.json'], { cwd, input: 'e5\n' });
  expect([lstatSync(join(cwd, 'link.json')).isSymbolicLink(), movesIn(cwd, 'game.json')]).toEqual([
    true,
    ['e4', 'e5'],
  ]);
});

test('a read-only folder is said at once, and the game goes on in the data folder', async () => {
  const cwd = scratch({ 'package.json': { type: 'module' } });
  const locked = join(cwd, 'locked');
  // Root may write anywhere, so it plays as nobody, from a copy that nobody can read.
  cpSync('dist/cli', join(cwd, 'cli'), { recursive: true });
  cpSync('node_modules/xstate', join(cwd, 'node_modules/xstate'), { recursive: true });
  mkdirSync(locked);
  writeFileSync(join(locked, 'game.json'), JSON.stringify(GAME['game.json']));
  chmodSync(cwd, 0o777);
  chmodSync(locked, 0o555);
  const env = {
    NODE_OPTIONS: '--import=data:text/javascript,process.getuid()||process.setuid(65534)',
  };
  const play = start(['play', 'locked/game.json'], { cwd, env, bin: join(cwd, 'cli/main.js') });
  play.type('e5');
  const said = await play.sees(/Alice> /).finally(() => chmodSync(locked, 0o755));
  expect(said).toMatch(/game.json: permission denied[^]*save FILE/);
  expect([movesIn(locked, 'game.json'), movesIn(placeIn(said))]).toEqual([['e4'], ['e4', 'e5']]);
});

test('with no room anywhere the old file stays whole, and the game is printed at the end', () => {
  const cwd = scratch(GAME);
  const command = `ulimit -f 0; "${process.execPath}" "${BIN}" play game.json 2>&1; echo "status $?"`;
  const output = execSync(command, {
    cwd,
    env: environment(cwd),
    input: 'e5\nNf3\n',
    encoding: 'utf8',
  });
  expect(output).toMatch(/not being saved[^]*1… ?e5[^]*"moves":\["e4","e5","Nf3"\][^]*status 1/);
  expect([readdirSync(cwd), movesIn(cwd, 'game.json')]).toEqual([['data', 'game.json'], ['e4']]);
});

test('a save inside a chat’s code fence is read, and the chat is not written over', async () => {
  const chat = `Your turn!\n\`\`\`json\n${JSON.stringify(GAME['game.json'], null, 2)}\n\`\`\`\nGood luck`;
  const cwd = scratch({ 'chat.json': chat });
  const { stdout } = await call(['play', 'chat.json'], { cwd, input: 'e5\n' });
  expect([movesIn(placeIn(stdout)), readFileSync(join(cwd, 'chat.json'), 'utf8')]).toEqual([
    ['e4', 'e5'],
    chat,
  ]);
});

test('replay ends quietly when its reader has seen enough', () => {
  // Its output is several times what a pipe holds.
  const cwd = scratch({ 'many.pgn': '1. e4 e5 *\n\n'.repeat(500) });
  const command = `{ "${process.execPath}" "${BIN}" replay many.pgn; echo "status $?" >&2; } 2>errors | head -1; cat errors`;
  expect(execSync(command, { cwd, encoding: 'utf8' })).toBe('\nstatus 0\n');
});
