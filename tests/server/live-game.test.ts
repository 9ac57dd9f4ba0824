import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LiveGame } from '../../src/server/LiveGame.ts';
import { ownVersionOf } from '../../src/server/status.ts';
import tally from '../games/tally.js';
import { never } from '../model/timed-paths.ts';
import { matchOf, PAIR, saveOf } from '../support/games.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each player is on a device of their own, and connected. */
function gameOf(id, setup, moves, rules) {
  const { state: match } = matchOf(saveOf(id, { online: true, ...setup }, moves), rules);
  const places = match.setup.players.map((player) => ({ player, key: player.name }));
  const stored = [];
  const game = new LiveGame(
    match,
    { creator: 'Alice', places },
    { ask: never, store: async (moved) => stored.push(...moved.moves), onFault: expect.fail },
  );
  onTestFinished(() => game.stop());
  game.notePresent(places.map((_, seat) => seat));
  return { game, stored };
}

describe('a Blackjack player who keeps another waiting', () => {
  const cards = ['TD', '9D', '7C', '6H', '9H', 'TC'];

  test('sits out after 30 seconds, and can come back', async () => {
    const { game, stored } = gameOf('blackjack', { cards }, ['bet 5']);
    await vi.advanceTimersByTimeAsync(29_000);
    expect([stored, game.deadline]).toEqual([[], { seats: [1], leftMs: 1000 }]);
    await vi.advanceTimersByTimeAsync(1000);
    expect([stored, ownVersionOf(game.match, [1])]).toEqual([['sitout'], 0]);
    expect((await game.play([1], { move: 'sitin' })).ok).toBe(true);
    expect(ownVersionOf(game.match, [1])).toBe(3);
  });

  test('gets 30 seconds for each decision, and then stands', async () => {
    const { game, stored } = gameOf('blackjack', { cards: ['2D', ...cards] }, ['bet 5', 'bet 5']);
    await vi.advanceTimersByTimeAsync(20_000);
    await game.play([0], { move: 'hit' });
    await vi.advanceTimersByTimeAsync(29_000);
    expect(game.deadline).toEqual({ seats: [0], leftMs: 1000 });
    await vi.advanceTimersByTimeAsync(1000);
    expect([stored, game.match.game.awaited(game.match.snapshot)]).toEqual([
      ['hit', 'sitout'],
      [1],
    ]);
  });

  test('has all the time in the world while nobody is there to wait', async () => {
    const { game, stored } = gameOf('blackjack', {}, ['bet 5']);
    game.notePresent([1]);
    await vi.advanceTimersByTimeAsync(3_600_000);
    expect([stored, game.deadline]).toEqual([[], undefined]);
  });
});

test('the table makes its own move for a slow player of any game', async () => {
  const { stored } = gameOf('tally', {}, ['add 1'], tally);
  await vi.advanceTimersByTimeAsync(29_000);
  expect(stored).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(stored).toEqual(['skip']);
});

describe('network delay', () => {
  const timed = () => gameOf('chess', { players: PAIR, clock: { minutes: 1 } }, ['e4']).game;

  test.each([
    [200, 50_200],
    [9000, 50_500],
  ])('of %i ms is given back on the clock, up to half a second', async (lagMs, left) => {
    const game = timed();
    await vi.advanceTimersByTimeAsync(10_000);
    await game.play([1], { move: 'e5', lagMs });
    expect(game.match.clocks).toEqual([60_000, left]);
  });

  test('does not cost a game whose move was sent in time', async () => {
    const game = timed();
    await vi.advanceTimersByTimeAsync(60_100);
    expect((await game.play([1], { move: 'e5', lagMs: 300 })).ok).toBe(true);
    expect(game.match.clocks).toEqual([60_000, 200]);
  });
});
