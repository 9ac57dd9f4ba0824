import { expect, onTestFinished, test, vi } from 'vitest';
import { assign } from 'xstate';
import { resume } from '../../machines/core/resume.ts';
import { check } from '../../src/library/check.ts';
import { failing, FAULTS, noting } from './faults.ts';
import { pips } from './games.ts';

const GAMES = 30;

test.each(FAULTS)('finds %s', async (_, planted, message, fewest) => {
  const game = pips(planted);
  const { ok, faults } = await check(game, { games: GAMES });
  expect(faults.map((fault) => fault.message)).toContainEqual(expect.stringMatching(message));
  const { save } = faults.find((fault) => message.test(fault.message));
  expect(ok).toBe(false);
  expect(save.moves).toHaveLength(fewest);
  expect(save.moves.length === 0 || resume(game, save).ok).toBe(true);
});

// The first move is one of four, and its card one of two in 52: one game in 104.
test.each(['a', 'b'])('finds a fault of one game in a hundred, with the seed %s', async (seed) => {
  const isDue = ({ context, event }) =>
    context.turns === 0 && event.card === context.hands[0].at(-1);
  const score = assign(failing((args) => isDue(args) && /^7[HS]/.test(args.event.card)));
  const game = pips({ actions: { score }, hidden: undefined, sample: undefined });
  expect((await check(game, { seed })).faults).toHaveLength(1);
});

test('still looks for leaks when time is short', async () => {
  const now = performance.now.bind(performance);
  let lostMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + lostMs);
  onTestFinished(() => clock.mockRestore());
  const { observe } = pips();
  const leakingLate = (snapshot, viewer) => ({
    ...observe(snapshot, viewer),
    ...(lostMs > 0 && { next: snapshot.context.pile[0] }),
  });
  const game = pips({ observe: leakingLate, sample: undefined });
  let foundAfter = Infinity;
  const onProgress = ({ games, faults }) => {
    lostMs = 30_000;
    if (faults > 0) foundAfter = Math.min(foundAfter, games);
  };
  const { faults } = await check(game, { onProgress });
  expect(faults[0].message).toMatch(/hidden text .*at observation.next/);
  expect(foundAfter).toBeLessThan(100);
});

test('finds a fault that only one number of players and one option have', async () => {
  const isDue = ({ context }) => context.hands.length === 3 && context.rounds === 5;
  const { faults } = await check(pips(noting(assign(failing(isDue)))), { games: 200 });
  expect(faults[0].save.setup).toMatchObject({ players: { length: 3 }, rounds: 5 });
});
