import { expect, test } from 'vitest';
import { Client, OPEN } from '../server/client.ts';
import { ownServer, sharedServer } from '../server/fixtures.ts';
import { start } from './live.ts';
import { scratch } from './run.ts';

const server = sharedServer();
const ANN = { name: 'Ann' };

async function tableOn(host, game, setup) {
  const client = await Client.connect(host);
  const { table, token } = await client.ask('create', {
    game,
    setup: { players: [ANN, OPEN], ...setup },
  });
  await client.ask('attend', { table, token });
  return { client, table, link: `${host.url}#/table/${table}` };
}

/** Gives the exit status, and all that was printed until `exit` was obeyed. */
async function visit(cwd, ...args) {
  const terminal = start(['join', ...args], { cwd });
  terminal.child.stdin.on('error', () => {}).end('exit\n');
  const [status] = await terminal.ended;
  return { status, output: terminal.output() };
}

test.each([
  [
    'blackjack',
    {
      players: [{ ...ANN, chips: 5000 }, { ...OPEN, chips: 10 }, OPEN, { name: 'C', bot: 'hard' }],
      rules: { maxHands: 1, doubleAfterSplit: false },
    },
    [
      'Ann: 5,000 chips',
      'you: 10 chips',
      'Guest: 1,000 chips',
      'No splitting',
      'No double after a split',
      'With a computer, hard',
    ],
  ],
  ['kartentreppe', { match: { game: 1, carried: [90, 0] } }, ['Head start: Ann 90, you 0']],
  ['kartentreppe', { match: { game: 2, carried: [3, 40] } }, ['From game 1: Ann 3, you 40']],
  [
    'chess',
    { takebacks: false, fen: '4k3/8/8/8/8/8/8/Q3K3 b - - 0 1' },
    ['No takebacks', 'Black moves first', 'FEN: 4k3/8/8/8/8/8/8/Q3K3 b - - 0 1', 'No hints'],
  ],
])('the terms of %s are shown before the seat is taken', async (game, setup, terms) => {
  const { link } = await tableOn(server, game, setup);
  const terminal = start(['join', link], { cwd: scratch(), isLive: true });
  await terminal.sees(/Your name/);
  terminal.child.kill();
  expect(terminal.output().split(/\r?\n\s*/)).toEqual(expect.arrayContaining(terms));
});

test('a private link that holds no seat does not hide the seat that is kept', async () => {
  const { table, link } = await tableOn(server, 'chess', { players: [OPEN, ANN] });
  const cwd = scratch();
  await visit(cwd, link, '--name', 'Ben');
  for (const letter of 'abcd') {
    const wrong = `${server.url}#/my-seat-keep-private/${table}/${letter.repeat(22)}`;
    expect(await visit(cwd, wrong)).toMatchObject({
      status: 1,
      output: expect.stringMatching(/holds no seat/),
    });
  }
  expect(await visit(cwd, link)).toMatchObject({
    status: 0,
    output: expect.stringMatching(/seat is kept/),
  });
});

test('a kept seat outlasts a server that was started on the wrong folder', async () => {
  const own = await ownServer();
  const { link } = await tableOn(own, 'chess', { players: [OPEN, ANN] });
  const cwd = scratch();
  await visit(cwd, link, '--name', 'Ben');
  const { flags } = own;
  own.flags = ['--data', scratch()];
  await own.restart();
  expect((await visit(cwd, link)).output).toMatch(/no such table/);
  own.flags = flags;
  await own.restart();
  expect((await visit(cwd, link)).output).toMatch(/seat is kept/);
});
