import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { attending, Client, OPEN, playMoves } from '../server/client.ts';
import { ownServer, sharedServer } from '../server/fixtures.ts';
import { longBlackjack } from '../server/long-tables.ts';
import { linesOf, program, survivors } from './programs.ts';
import { call } from './call.ts';
import { start } from './live.ts';
import { scratch } from './run.ts';

const server = sharedServer();

/** Plays on for twelve moves of its own, then ends the game where it can. */
const BOT = `
  let turns = 0;
  export default async ({ legal }) => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const ending = ++turns > 12 && legal.find((move) => /^(resign|quit)/.test(move));
    return ending || legal.find((move) => !/^(offer|resign|claim|leave|quit|destroy)/.test(move));
  };`;

async function tableOn(host, game, players = [OPEN, OPEN]) {
  const client = await Client.connect(host);
  const { table, token } = await client.ask('create', { game, setup: { players } });
  await client.ask('attend', { table, token });
  return { client, table, link: `${host.url}#/table/${table}` };
}

test.each(['kartentreppe', 'blackjack', 'chess'])(
  'two terminals finish a game of %s across a restart of the server',
  async (game) => {
    const own = await ownServer();
    const cwd = scratch({ 'bot.mjs': BOT });
    const first = start(['join', own.url, '--new', game, '--name', 'Ann', '--bot', 'bot.mjs'], {
      cwd,
    });
    const [link] = /http\S+/.exec(await first.sees(/invitation: \S+\n/));
    const table = link.split('/').at(-1);
    const watcher = await attending(own, { table });
    const second = start(['join', link, '--bot', 'bot.mjs'], { cwd });
    await watcher.until(({ version }) => version >= 3);
    await own.restart();

    expect((await Promise.all([first.ended, second.ended])).map(([status]) => status)).toEqual([
      0, 0,
    ]);
    expect(first.output()).toMatch(/connection is lost[^]*Connected again/);
    expect((await attending(own, { table })).status).toMatchObject({
      over: true,
      players: ['Ann', 'Bot'],
    });
  },
);

test('a person plays, is killed, takes up the seat again, and answers what is asked', async () => {
  const { client, link } = await tableOn(server, 'chess', [{ name: 'Ann' }, OPEN]);
  const cwd = scratch();
  const before = start(['join', `<${link.toLowerCase()}>`], { cwd, isLive: true });
  await before.sees(/Your name/);
  before.type('Ben');
  await before.sees(/White to move[^]*waiting for Ann/);
  await playMoves([client], ['f3']);
  await before.sees(/Ben> /);
  before.type('e5');
  await client.until(({ version }) => version === 2);
  before.child.kill('SIGKILL');
  await before.ended;

  const after = start(['join', link], { cwd, isLive: true });
  await after.sees(/waiting for Ann/);
  await client.ask('propose', { what: 'takeback' });
  await after.sees(/Ann asks to take back a move/);
  after.type('no');
  await client.until(({ proposal }) => !proposal);
  await playMoves([client], ['g4']);
  await after.sees(/Ben> /);
  after.type('hint');
  await after.sees(/Hints are off/);
  after.type('Qh4');
  await after.sees(/Ben wins[^]*save/);
  after.type('save won.json');
  await after.sees(/Saved to/);
  expect(existsSync(join(cwd, 'won.json'))).toBe(true);

  after.type('rematch');
  await client.until(({ proposal }) => proposal);
  await client.ask('propose', { what: 'rematch' });
  await after.sees(/Ben> /);
  after.type('exit');
  await after.sees(/Your seat is kept/);
  expect((await after.ended)[0]).toBe(0);
});

test('a terminal hears who has come, reads the terms of the next game, and waits one out', async () => {
  const { client, table, link } = await tableOn(server, 'chess', [{ name: 'Ann' }, OPEN]);
  const ben = start(['join', link, '--name', 'Ben'], { isLive: true });
  await ben.sees(/waiting for Ann/);
  const { token } = await client.ask('join', { table, name: 'Cy', wait: true });
  (await attending(server, { table, token })).close();
  await ben.sees(/Cy is not connected/);
  const cy = await attending(server, { table, token });
  await ben.sees(/Cy is back/);
  expect(ben.output()).toMatch(/Cy has come[^]*Cy is not connected/);
  await client.ask('leave');
  await ben.sees(/Ben wins/);
  await client.ask('propose', {
    what: 'next',
    game: 'kartentreppe',
    setup: { clock: { days: 3 } },
  });
  await ben.sees(/Ann proposes Kartentreppe[^]*3 days a move/);
  ben.type('no');
  await cy.until(({ people }) => people[1].answer === 'no');
  await cy.ask('propose', { what: 'next' });
  await ben.sees(/The others play Kartentreppe/);
  await cy.ask('attend', { table, token, latest: true });
  await cy.ask('leave');
  await ben.sees(/The evening so far: Ann 1, Ben 1, Cy 0/);
  await ben.sees(/Ann wins/);
  ben.type('next hearts');
  expect((await cy.until(({ proposal }) => proposal)).proposal.game).toBe('hearts');
});

test('with --wait, a terminal that comes late plays the next game', async () => {
  const { client, link } = await tableOn(server, 'chess', [{ name: 'Ann' }, { name: 'Abe' }]);
  const cy = start(['join', link, '--wait'], { isLive: true });
  await cy.sees(/Your name/);
  cy.type('Cy');
  await cy.sees(/The others play Chess/);
  await client.play('resign');
  await cy.sees(/Type rematch, next GAME/);
  cy.type('next');
  await cy.sees(/one of these: kartentreppe, blackjack, chess, hearts/);
  cy.type('rematch');
  await client.until(({ proposal }) => proposal);
  await client.ask('propose', { what: 'rematch' });
  const { next } = await client.until((status) => status.next);
  expect((await attending(server, { table: next })).status.players).toContain('Cy');
  await cy.sees(/(White|Black): Cy[^]*> $/);
});

test('a script’s moves wait for their turn', async () => {
  const { client, link } = await tableOn(server, 'chess', [{ name: 'Ann' }, OPEN]);
  const script = start(['join', link, '--name', 'Ben']);
  script.child.stdin.end('e5\nQh4#\n');
  await client.until(({ waiting }) => !waiting);
  await playMoves([client], ['f3']);
  await client.until(({ version }) => version === 2);
  await playMoves([client], ['g4']);
  expect((await script.ended)[0]).toBe(0);
  expect(script.output()).toMatch(/Ben wins/);
});

test('a bot’s illegal move ends it, with the reason', async () => {
  const { link } = await tableOn(server, 'chess', [OPEN, { name: 'Ann' }]);
  const cwd = scratch({ 'bot.mjs': 'export default () => "Ke5"' });
  expect(await call(['join', link, '--bot', 'bot.mjs'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/“Ke5” is illegal/),
  });
});

const [, DOCUMENTED_BOT] = /```js\n\/\/ bot\.js\n([^]*?)```/.exec(
  readFileSync('docs/bots.md', 'utf8'),
);
const LIBRARY = pathToFileURL(resolve('dist/library/index.js'));

test.each([
  ['the one in the docs', DOCUMENTED_BOT.replace("'spieltisch'", `'${LIBRARY}'`)],
  [
    'one that throws',
    'export default ({ legal }) => legal.find((move) => /\\d/.test(move)).trim()',
  ],
])('a bot with no answer to an offer declines it and plays on: %s', async (_, source) => {
  const { client, link } = await tableOn(server, 'chess', [{ name: 'Ann' }, OPEN]);
  const bot = start(['join', link, '--bot', 'bot.mjs'], { cwd: scratch({ 'bot.mjs': source }) });
  await client.until(({ waiting }) => !waiting);
  await playMoves([client], ['offer']);
  await bot.sees(/^decline$/m);
  await client.until(({ version }) => version === 2);
  await playMoves([client], ['e4']);
  await client.until(({ version }) => version === 4);
  await playMoves([client], ['resign']);
  expect((await bot.ended)[0]).toBe(0);
});

test.each([
  ['resigns', '"resign"', 0],
  ['makes an illegal move', '"Ke5"', 1],
  ['never answers', 'new Promise(() => console.log("asked"))', 0],
])('it ends though a bot that %s has left a process and a timer', async (what, answer, status) => {
  const source = `import { spawn } from 'node:child_process';
    spawn(process.execPath, ['-e', 'setTimeout(() => {}, 600000)'], { stdio: 'inherit' });
    setInterval(() => {}, 1000);
    export default () => ${answer};`;
  const { client, link } = await tableOn(server, 'chess', [OPEN, { name: 'Ann' }]);
  const bot = start(['join', link, '--bot', 'bot.mjs'], { cwd: scratch({ 'bot.mjs': source }) });
  if (what === 'never answers') {
    await bot.sees(/asked/);
    await client.ask('leave', {});
  }
  // The output closes only once the process that shares it has gone too.
  expect((await bot.ended)[0]).toBe(status);
});

test('an engine and a level play each other across the server', async () => {
  const { link } = await tableOn(server, 'chess');
  const cwd = scratch();
  const engine = `Deep:uci:node "${resolve('tests/cli/engine.js')}" e2e4 g1f3`;
  const white = start(['join', link, '--bot', engine], { cwd });
  await (
    await attending(server, { table: link.split('/').at(-1) })
  ).until(({ players }) => players[0] === 'Deep');
  const black = start(['join', link, '--bot', 'hard']);
  expect((await white.ended)[0]).toBe(1);
  expect(white.output()).toMatch(/^e2e4$[^]*^g1f3\n.*SIGKILL/m);
  await black.sees(/^\S+\n\S+\n/m);
  expect(survivors(cwd)).toEqual([]);
});

test('a program that comes to a long game is given its whole log', async () => {
  const { table, token } = await longBlackjack(server, 50);
  const link = `${server.url}#/my-seat-keep-private/${table}/${token}`;
  const cwd = scratch({ 'bot.mjs': program('"quit"', `appendFileSync('told', line + '\\n');`) });
  await start(['join', link, '--bot', 'exec:node bot.mjs'], { cwd }).ended;
  const { game, log } = JSON.parse(linesOf(cwd, 'told')[0]);
  const bets = log.filter(({ type, seat }) => type === 'bet' && seat === 0);
  expect([game, bets.length]).toEqual(['blackjack', 50]);
});

test('what is no way to a seat is named', async () => {
  const { link } = await tableOn(server, 'chess', [{ name: 'Ann' }, { name: 'Abe' }]);
  const gone = await ownServer();
  await gone.kill();
  const cases = [
    [link, /All seats at this table are taken/],
    [`${server.url}#/table/BBBBBBBBBB`, /no such table/],
    [`${gone.url}#/table/BBBBBBBBBB`, /cannot be reached/],
    [server.url, /no invitation/],
  ];
  for (const [text, message] of cases)
    expect(await call(['join', text])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
});

test('the log of a long game is printed from its start, and is not told again as news', async () => {
  const { table, token, client } = await longBlackjack(server, 50);
  const link = `${server.url}#/my-seat-keep-private/${table}/${token}`;
  const terminal = start(['join', link], { isLive: true });
  await terminal.sees(/Ann> /);
  terminal.type('log');
  expect((await terminal.sees(/Ann> /)).match(/Ann bets 5/g)).toHaveLength(50);
  await client.play('bet 5');
  expect((await terminal.sees(/Ann> /)).match(/Ann bets 5/g)).toHaveLength(1);
});
