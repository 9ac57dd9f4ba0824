import { describe, expect, test } from 'vitest';
import { addGames, nim } from '../support/authors.ts';
import { attending, OPEN, playMoves } from './client.ts';
import { Evening, opens, REMATCH } from './Evening.ts';
import { localServer, sharedLocalServer } from './LocalServer.ts';

addGames([nim]);
const server = sharedLocalServer();
const next = (game, setup = {}) => ({ what: 'next', game, setup });

describe('the next game', () => {
  test('can be any, and the score sheet goes on over a restart', async () => {
    const own = await localServer();
    const evening = await Evening.of(own, 'chess');
    await playMoves(evening.clients, ['e4']);
    await evening.clients[0].play('offer');
    await evening.clients[1].until(({ version }) => version === 2);
    await evening.clients[1].play('accept');
    await evening.agree(next('kartentreppe', { first: 1 }));
    expect(evening.status).toMatchObject({
      game: 'kartentreppe',
      toMove: 1,
      evening: { games: 1 },
    });
    await evening.end('Guest 1');
    await own.restart();
    const { status } = await attending(own, { table: evening.table, latest: true, screen: true });
    expect(status.evening).toEqual({
      games: 2,
      players: [
        { name: 'Ann', wins: 0.5 },
        { name: 'Guest 1', wins: 1.5 },
      ],
    });
    expect(status.sheet).toEqual([
      { game: 'chess', played: 1, wins: [0.5, 0.5] },
      { game: 'kartentreppe', played: 1, wins: [0, 1] },
    ]);
  });

  test('shows its terms, and gives way to another proposal, to which an earlier yes does not count', async () => {
    const evening = await Evening.of(server, 'nim', opens(2));
    const [ann, ben, cy] = evening.clients;
    await evening.end('Ann');
    await ann.ask('propose', { ...next('hearts', { target: 50 }), hints: true });
    await ben.ask('propose', { what: 'next', question: 1 });
    expect(ben.status.proposal).toMatchObject({
      what: 'next',
      by: 0,
      game: 'hearts',
      setup: { target: 50 },
      hints: true,
    });
    await cy.ask('propose', next('hearts', { target: 60 }));
    expect(cy.status.people.map(({ answer }) => answer)).toEqual(['open', 'open', 'yes']);
    expect(await ann.outcome('propose', { what: 'next', question: 1 })).toBe('stale');
    expect(cy.status.next).toBeUndefined();
  });

  test('is another one with other computers, and the same with the same', async () => {
    const evening = await Evening.of(server, 'chess');
    const [ann, ben] = evening.clients;
    const against = (bot) => ({
      ...next('hearts'),
      lineup: [{ name: 'Ann' }, { name: 'Guest 1' }, { name: 'Computer', bot }],
    });
    await evening.end('Ann');
    await ann.ask('propose', against('easy'));
    await ben.ask('propose', against('hard'));
    expect(ben.status.people.map(({ answer }) => answer)).toEqual(['open', 'yes']);
    await ann.ask('propose', against('hard'));
    await evening.follow();
    expect(evening.status.computers).toEqual([null, null, 'hard']);
  });

  test('gives a computer no name that a person has', async () => {
    const evening = await Evening.of(server, 'chess', { players: [{ name: 'Ann' }, OPEN] });
    const watcher = await evening.arrive('Computer');
    await evening.end('Ann');
    const [ann, ben] = evening.clients;
    const lineup = [{ name: 'Ann' }, { name: 'Guest 1' }, { name: 'Computer', bot: 'easy' }];
    watcher.close();
    evening.clients.pop();
    await ann.until(({ people }) => !people[2].isPresent);
    await ann.ask('propose', { ...next('hearts'), lineup });
    await ben.ask('propose', { what: 'next' });
    await evening.follow();
    expect(Object.keys(evening.wins)).toEqual(['Ann', 'Guest 1', 'Computer', 'Computer 2']);
  });

  test.each([
    [{ what: 'next' }, /Name the game/],
    [next('poker'), /poker/],
    [next('chess', opens(1)), /no “players”/],
    [next('hearts', { deck: [] }), /cannot have “deck”/],
    [next('hearts', { target: 0 }), /target/],
    [
      {
        ...next('hearts'),
        lineup: [{ name: 'Ann' }, { name: 'Guest 1' }, { name: 'X', bot: 'genius' }],
      },
      /genius/,
    ],
  ])('is not %j', async (proposal, reason) => {
    const evening = await Evening.of(server, 'chess');
    await evening.end('Ann');
    const { error } = await evening.clients[0].ask('propose', proposal);
    expect(error).toEqual({ code: 'badRequest', message: expect.stringMatching(reason) });
  });

  test('waits for somebody who is away', async () => {
    const evening = await Evening.of(server, 'chess');
    await evening.end('Ann');
    evening.clients[1].close();
    await evening.clients[0].ask('propose', REMATCH);
    const back = await attending(server, { table: evening.table, token: evening.tokens[1] });
    expect(back.status).toMatchObject({ proposal: REMATCH, mayPropose: 'rematch' });
    await back.ask('propose', REMATCH);
    expect(back.status.next).toHaveLength(10);
  });

  test('is played by those who agreed, and whoever did not stays at the table', async () => {
    const evening = await Evening.of(server, 'blackjack', opens(3));
    const [ann, ben, cy, dee] = evening.clients;
    await evening.end();
    dee.close();
    await ann.until(({ present }) => present.length === 3);
    await ann.ask('propose', REMATCH);
    await ben.ask('decline');
    await cy.ask('propose', REMATCH);
    await evening.follow();
    expect(evening.status.players).toEqual(['Ann', 'Guest 2']);
    expect(ben.status).toMatchObject({ table: ann.status.table, seats: [] });
    expect(Object.keys(evening.wins)).toHaveLength(4);
  });

  test('can begin at once when the last who had not answered goes', async () => {
    const evening = await Evening.of(server, 'blackjack', opens(2));
    const [ann, ben, cy] = evening.clients;
    await evening.end();
    for (const client of [ann, ben]) await client.ask('propose', REMATCH);
    expect(await ann.outcome('propose', REMATCH)).toBe('refused');
    cy.close();
    await ann.until(({ mayPropose }) => mayPropose === 'rematch');
    await ann.ask('propose', REMATCH);
    expect(ann.status.next).toHaveLength(10);
  });

  test('gets computers where too few want it, and begins at once for the only person', async () => {
    const evening = await Evening.of(server, 'chess', {
      players: [{ name: 'Ann' }, { name: 'Computer', bot: 'easy' }],
    });
    await evening.end();
    await evening.agree(next('hearts'));
    expect(evening.status).toMatchObject({
      players: ['Ann', 'Computer', 'Computer 2'],
      computers: [null, 'medium', 'medium'],
    });
    expect(evening.wins).toEqual({ Ann: 0, Computer: 1, 'Computer 2': 0 });
  });

  test('seats those who have watched longest, so that five people get two of five games each', async () => {
    const evening = await Evening.of(server, 'chess');
    for (const name of ['Cy', 'Dee', 'Eve']) await evening.arrive(name);
    const seated = [];
    for (let game = 0; game < 5; game++) {
      seated.push(...evening.status.players);
      await evening.end(evening.status.players[0]);
      await evening.agree(REMATCH);
    }
    const games = Object.keys(evening.wins).map(
      (name) => seated.filter((each) => each === name).length,
    );
    expect(seated.slice(2, 4)).toEqual(['Cy', 'Dee']);
    expect(games).toEqual([2, 2, 2, 2, 2]);
  });

  test('of a match is for its two players, however often they have declined it', async () => {
    const evening = await Evening.of(server, 'kartentreppe', { match: { game: 1 } });
    const [ann, ben] = evening.clients;
    const cy = await evening.arrive('Cy');
    while (!ann.status.over)
      await playMoves([ann, ben], [[ann, ben][ann.status.toMove].status.legal[0]]);
    for (const [asker, other] of [
      [ann, ben],
      [ben, ann],
      [ann, ben],
      [ben, ann],
      [ann, ben],
    ]) {
      expect([await asker.outcome('propose', REMATCH), await other.outcome('decline')]).toEqual([
        'ok',
        'ok',
      ]);
      expect(other.status.proposal).toBeUndefined();
    }
    expect(await cy.outcome('propose', REMATCH)).toBe('refused');
    for (const client of [ann, ben]) await client.ask('propose', REMATCH);
    await evening.follow();
    expect(evening.status).toMatchObject({
      players: ['Ann', 'Guest 1'],
      seen: { match: { game: 2 } },
    });
  });

  test('can be an author’s, and a slow one', async () => {
    const evening = await Evening.of(server, 'chess');
    await evening.end('Ann');
    await evening.agree(next('nim', { clock: { days: 1 } }));
    expect(evening.status).toMatchObject({ game: 'nim', clocks: [86_400_000, 86_400_000] });
  });

  test('of a slow game is as slow', async () => {
    const evening = await Evening.of(server, 'kartentreppe', { clock: { days: 3 } });
    await evening.end('Ann');
    await evening.agree(REMATCH);
    expect(evening.status).toMatchObject({ days: 3, clocks: [259_200_000, 259_200_000] });
  });
});
