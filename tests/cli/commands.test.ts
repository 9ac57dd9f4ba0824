import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { saveOf, words } from '../support/games.ts';
import { BIN, inputOf, jsonLines, piped, run, scratch } from './run.ts';
import { call } from './call.ts';
import { start } from './live.ts';
import { printed } from './printed.ts';

const CARDS = saveOf('kartentreppe', { deck: DECK });
const versus = (bot) => [{ name: 'Alice' }, { name: 'Computer', bot }];
const savedIn = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

async function answersTo(...lines) {
  return jsonLines((await call(['pipe'], { input: inputOf(lines) })).stdout);
}

describe('a call', () => {
  test.each([
    [['nonsense'], 2, /no command nonsense/],
    [['--nonsense'], 2, /no option --nonsense/],
    [['--port', 'x'], 2, /whole number/],
    [['replay'], 2, /file needs a value/],
    [['simulate', 'kartentreppe', '--players', 'easy,master'], 2, /are easy, medium, hard\./],
    [['play', 'chess', '-p', 'Ann', '-p', ':hrad'], 2, /“:hrad” names no level.*club/],
    [['pipe', '--lang', 'fr'], 2, /de or en/],
    [['simulate', 'chess', '--players', 'genius'], 2, /not a level/],
    [['replay', 'missing.json'], 1, /missing.json: there is no such file/],
    [['replay', '.'], 1, /is a folder/],
    [['play', 'skat'], 1, /neither a file nor/],
  ])('%j ends with status %i and one line', async (args, status, message) => {
    const result = await call(args);
    expect([result.status, result.stderr.trimEnd().split('\n')]).toEqual([
      status,
      [expect.stringMatching(message)],
    ]);
  });

  test('that fails ends the process with its status, and one line in the language of --lang', () => {
    const failed = run(['replay', '.', '--lang', 'de']);
    expect([failed.status, failed.stderr]).toEqual([
      1,
      expect.stringMatching(/^.*ist ein Ordner.*\n$/),
    ]);
    expect(run(['nonsense']).status).toBe(2);
  });

  test.each(words('serve play replay pipe simulate'))(
    '%s has help in the language of the locale',
    (command) => {
      const { status, stdout } = run([command, '--help'], { locale: 'de_DE.UTF-8' });
      expect([status, stdout]).toEqual([0, expect.stringMatching(/^Aufruf: spieltisch[^]*--lang/)]);
    },
  );
});

describe('pipe', () => {
  test('answers each line with one status, and a refused one changes nothing', async () => {
    const [none, loaded, refused, broken, moved, saved] = await answersTo(
      'hit',
      CARDS,
      'discard 6D',
      '{"format":',
      'discard ad',
      'save',
    );
    expect(Object.keys(none)).toEqual(['error']);
    expect(loaded).toMatchObject({
      game: 'kartentreppe',
      players: ['Alice', 'Bob'],
      over: false,
      toMove: 0,
      state: { playing: { turn: 'mayDestroy' } },
    });
    for (const status of [refused, broken])
      expect(status).toEqual({ ...loaded, log: [], error: expect.any(String) });
    expect(moved).toMatchObject({
      toMove: 1,
      seen: { hand: words('6D 7D 8D 9D TD'), discardPile: ['AD'] },
    });
    expect(moved.log).toHaveLength(2);
    expect(saved.save).toMatchObject({ ...CARDS, moves: ['discard AD'] });
  });

  test('refuses a line over the limit and reads on', async () => {
    const [, refused, moved] = await answersTo(CARDS, 'x'.repeat(21 * 1024 * 1024), 'discard AD');
    expect([refused.error, moved.toMove]).toEqual([expect.stringMatching(/20 MB/), 1]);
  });

  test('lets a computer seat move at once', async () => {
    const [, status] = await answersTo(
      saveOf('kartentreppe', { players: versus('medium'), deck: DECK }),
      'discard AD',
    );
    expect([status.toMove, status.log.length]).toEqual([0, 4]);
  });

  test('speaks for every person, and leaves the time to the program', async () => {
    const timed = { ...saveOf('chess', { clock: { minutes: 1 } }, ['e4']), clocks: [5, 0] };
    const [loaded, , saved, flagged, , resigned] = await answersTo(
      timed,
      'e5',
      'save',
      'flag',
      timed,
      'resign white',
    );
    expect(loaded.legal.slice(-4)).toEqual(words('takeback offer resign flag'));
    expect([saved.save.clocks, flagged.seen.result, resigned.seen.result]).toEqual([
      [5, 0],
      '0-1',
      '0-1',
    ]);
  });

  test('lets nobody resign for the computer', async () => {
    const [, status] = await answersTo(
      saveOf('chess', { players: versus('easy') }),
      'resign black',
    );
    expect(status).toMatchObject({
      over: false,
      error: expect.stringMatching(/computer’s to make/),
    });
  });

  test('has Stockfish give a hint, find a mate in two, and take a draw only when it is behind', () => {
    const againstEasy = (fen) => saveOf('chess', { fen, players: versus('easy') });
    const players = versus('hard').toReversed();
    const [, hinted, mating, , behind, , ahead] = piped(
      saveOf('chess', {}, words('f3 e5 g4')),
      'hint',
      saveOf('chess', { fen: '7k/8/8/8/8/8/R7/1R4K1 w - - 0 1', players }),
      againstEasy('4k3/8/8/8/8/8/8/3QK3 w - - 0 1'),
      'offer',
      againstEasy('3qk3/8/8/8/8/8/8/4K3 w - - 0 1'),
      'offer',
    );
    expect(hinted.hint).toMatchObject({ move: 'Qh4#', values: { 'Qh4#': 1 } });
    expect(mating.legal.filter((move) => move.startsWith('K'))).toEqual(['Kg8']);
    expect([behind, ahead]).toMatchObject([
      { over: true, seen: { offeredBy: null } },
      { over: false, seen: { offeredBy: null } },
    ]);
  });

  test('plays a whole game with the bot from the docs', () => {
    const [, source] = /```js\n([^]*?)```/.exec(readFileSync('docs/commands.md', 'utf8'));
    const local = source.replace(
      "'npx', ['spieltisch',",
      `process.execPath, [${JSON.stringify(BIN)}, '--lang', 'en',`,
    );
    const bot = spawn(process.execPath, ['bot.mjs'], { cwd: scratch({ 'bot.mjs': local }) });
    return expect(printed(bot.stdout, /The game is over/)).resolves.toBe('The game is over');
  });
});

describe('replay', () => {
  const NAMED = '[White "Jürgen"]\n\n1. e4 *';

  test.each([
    ['UTF-8', Buffer.from(NAMED), 'Jürgen'],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${NAMED}`), 'Jürgen'],
    ['Windows-1252', Buffer.from(NAMED, 'latin1'), 'Jürgen'],
    ['UTF-16 that is valid UTF-8 too', Buffer.from(NAMED.replace('ü', 'u'), 'utf16le'), 'Jurgen'],
  ])('reads %s', async (_, input, name) => {
    const { stdout } = await call(['replay', '-', '--json'], { input });
    expect(JSON.parse(stdout).players[0]).toBe(name);
  });

  test('gives a line for each game, and status 1 if one is bad', async () => {
    const cwd = scratch({ 'games.pgn': '1. e4 1-0\n\n1. e5 *\n\n1. d4 *' });
    const { status, stdout } = await call(['replay', 'games.pgn', '--json'], { cwd });
    expect(status).toBe(1);
    expect(jsonLines(stdout)).toMatchObject([
      { seen: { result: '1-0' } },
      { error: expect.stringMatching(/Move 1/) },
      { toMove: 1 },
    ]);
  });

  test.each([[[]], [['--json']]])(
    '%j lets no control character of a name through',
    async (flags) => {
      const players = [{ name: 'A\u001B[2J\u009B\u0007\u202E' }, { name: 'B\rC' }];
      const { stdout } = await call(['replay', '-', ...flags], {
        input: JSON.stringify(saveOf('chess', { players }, ['e4'])),
      });
      expect(stdout).toMatch(/e4/);
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
    },
  );
});

describe('play', () => {
  test('draws a chessboard without colour when piped, and takes notation to the end', async () => {
    const cwd = scratch();
    const { status, stdout } = await call(['play', 'chess'], {
      cwd,
      input: 'moves\nf3\nKe7\ne5\ng4\nDh4\n',
    });
    expect(stdout).toMatch(
      /8 │ ♜ │░♞░│[^]*Na3[^]*Ke7 is not a legal move[^]*Checkmate[^]*Bob wins/,
    );
    expect([status, stdout.includes('\u001B')]).toEqual([0, false]);
  });

  test('keeps the moves at the end of input, and replaces no file but its own', async () => {
    const cwd = scratch({ 'game.json': CARDS, 'other.json': 'precious' });
    const { stdout } = await call(['play', 'game.json'], {
      cwd,
      input: 'discard AD\nsave other.json\n',
    });
    expect(stdout).toMatch(/other.json exists already/);
    expect(savedIn(cwd, 'game.json').moves).toEqual(['discard AD']);
    expect(readFileSync(join(cwd, 'other.json'), 'utf8')).toBe('precious');
  });

  test('lists a few of the 286 passes of Hearts, and counts the rest', async () => {
    const { stdout } = await call(words('play hearts -p Ann --seats 4'), { input: 'moves\n' });
    expect(stdout).toMatch(/^(pass .. .. .., ){4}and 282 more like these$/m);
  });

  test('gives no hint in a game whose setup switches them off', async () => {
    const cwd = scratch({ 'game.json': saveOf('chess', { hints: false }, words('f3 e5 g4')) });
    const { stdout } = await call(['play', 'game.json'], { cwd, input: 'hint\n' });
    expect(stdout).toMatch(/Hints are off/);
    expect(stdout).not.toMatch(/Qh4/);
  });

  test('ends with status 130 on Ctrl-C', async () => {
    const { sees, child, ended } = start(['play', 'chess']);
    await sees(/Alice> /);
    child.kill('SIGINT');
    expect(await ended).toEqual([130, null]);
  });

  test('`save` with no name takes a new game into the current folder', async () => {
    const cwd = scratch();
    await call(['play', 'chess'], { cwd, input: 'e4\nsave\ne5\n' });
    expect(savedIn(cwd, 'chess-1.json').moves).toEqual(['e4', 'e5']);
  });
});
