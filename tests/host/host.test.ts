import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { toSave } from '../../machines/core/match.ts';
import { parseSave } from '../../machines/core/save.ts';
import { positionsAfter } from '../../machines/host/attempt.ts';
import { monotonicTime } from '../../src/table/time.ts';
import { matchOf, PAIR, saveOf, words } from '../support/games.ts';
import { AGAINST_COMPUTER, sitDown } from '../support/seat.ts';

const CLOCK = { minutes: 1, increment: 2 };
const timed = (moves, setup) => saveOf('chess', { clock: CLOCK, ...setup }, moves);

describe('a computer player', () => {
  const versus = (moves) => sitDown(saveOf('chess', { players: AGAINST_COMPUTER }, moves));

  test('waits a moment, however quick its answer', async () => {
    const { moves, play, questions, wait } = versus();
    await play('e4');
    questions[0].answer({ move: 'e5' });
    await wait(100);
    expect(moves()).toEqual(['e4']);
    await wait(600);
    expect(moves()).toEqual(['e4', 'e5']);
  });

  test('has its answer dropped after a takeback', async () => {
    const { moves, play, questions, wait } = versus();
    for (const move of ['e4', 'takeback', 'd4']) await play(move);
    questions[0].answer({ move: 'e5' });
    await wait(5000);
    expect(moves()).toEqual(['e4', 'takeback', 'd4']);
  });

  test('has its reply taken back with the move that it answered, and nobody moves for it', async () => {
    const { moves, play, seen, update } = versus(words('e4 e5'));
    await play('takeback');
    expect([update().awaited, seen().plies]).toEqual([[0], 0]);
    for (const move of ['d4', 'd5', 'resign black']) await play(move);
    expect(moves().at(-1)).toBe('d4');
  });

  test.each([
    ['fails', ({ fail }) => fail(new Error('lost'))],
    ['answers with an illegal move', ({ answer }) => answer({ move: 'e4' })],
    ['takes its opponent’s move back', ({ answer }) => answer({ move: 'takeback' })],
  ])('that %s can be asked again', async (_, misbehave) => {
    const { moves, update, send, play, questions, wait } = versus();
    await play('e4');
    misbehave(questions[0]);
    await wait(1000);
    expect(update().computer.type).toBe('failed');
    await send('retry');
    questions[1].answer({ move: 'c5' });
    await wait(1000);
    expect(moves()).toEqual(['e4', 'c5']);
  });

  test('that uses all the time it is given still has some left after 80 moves in one minute', async () => {
    const clock = { minutes: 1, increment: 0 };
    // An imported line plays on past the repetitions.
    const setup = { players: AGAINST_COMPUTER, clock, imported: { plies: 999, result: '*' } };
    const { play, questions, wait, update } = sitDown(saveOf('chess', setup));
    const overheadMs = 50;
    for (let turn = 0; turn < 80; turn++) {
      await play(turn % 2 === 0 ? 'Nf3' : 'Ng1');
      await wait(questions[turn].question.limitMs + overheadMs);
      questions[turn].answer({ move: turn % 2 === 0 ? 'Nf6' : 'Ng8' });
      await wait(0);
    }
    expect([update().version, update().standing, questions[0].question.limitMs]).toEqual([
      160,
      null,
      800,
    ]);
  });
});

describe('a computer’s clock', () => {
  const versus = (save) =>
    sitDown({ ...timed([], { players: AGAINST_COMPUTER }), ...save }, { clock: 'running' });
  const itsTime = ({ update }) => update().clock.left[1];

  async function exchange({ play, wait, questions }, move, thinkingMs, reply) {
    await play(move);
    await wait(thinkingMs);
    questions.at(-1).answer({ move: reply });
    await wait(0);
  }

  /** It thinks for 5 s and then for 9 s, and earns 2 s a move. */
  async function afterTwoMoves() {
    const table = versus();
    await exchange(table, 'e4', 5000, 'e5');
    await exchange(table, 'Nf3', 9000, 'Nc6');
    expect(itsTime(table)).toBe(50_000);
    return table;
  }

  async function timesAtTakebacks(table) {
    await table.play('takeback');
    const first = itsTime(table);
    await table.play('takeback');
    return [first, itsTime(table)];
  }

  test('is put back with each of its moves', async () => {
    expect(await timesAtTakebacks(await afterTwoMoves())).toEqual([57_000, 60_000]);
  });

  test('is put back in the same way once its save is opened again', async () => {
    const { saves } = await afterTwoMoves();
    const reopened = versus(parseSave(JSON.stringify(saves.at(-1)), '').value);
    expect(await timesAtTakebacks(reopened)).toEqual([57_000, 60_000]);
  });

  test('is put back in the same way from a server’s records', async () => {
    const times = { e4: 60_000, e5: 57_000, Nf3: 57_000, Nc6: 50_000 };
    const records = Object.entries(times).map(([move, left]) => ({
      moves: [move],
      clocks: [60_000, left],
    }));
    const { state: start } = matchOf(timed([], { players: AGAINST_COMPUTER }));
    const reopened = versus(
      toSave(records.reduce((match, record) => positionsAfter(match, record).at(-1), start)),
    );
    expect(await timesAtTakebacks(reopened)).toEqual([57_000, 60_000]);
  });

  test('is put back by an average move in a save that has only the latest times', async () => {
    const table = versus({ moves: words('e4 e5 Nf3 Nc6'), clocks: [60_000, 50_000] });
    expect(await timesAtTakebacks(table)).toEqual([55_000, 60_000]);
  });

  test.each(['takeback', 'offer'])('loses nothing by a thought that %s cuts off', async (move) => {
    const table = await afterTwoMoves();
    await table.play('Bb5');
    await table.wait(20_000);
    await table.play(move);
    expect(itsTime(table)).toBe(50_000);
  });
});

describe('the clock', () => {
  test('starts with the first move, and adds the increment to a move and returns it at a takeback', async () => {
    const { play, saves, wait } = sitDown(timed());
    for (const move of ['e4', 'e5', 'takeback']) {
      await wait(5000);
      await play(move);
    }
    expect(saves.at(-1).clocks).toEqual([57_000, 55_000]);
  });

  test('waits for the first move again when the only one is taken back', async () => {
    const { play, save, wait } = sitDown(timed());
    for (const move of ['e4', 'takeback']) await play(move);
    await wait(100_000);
    expect((await save()).clocks).toEqual([60_000, 60_000]);
  });

  test('stands while paused, and a resumed game begins paused with its saved times', async () => {
    const { saves, update, send, wait } = sitDown({ ...timed(['e4']), clocks: [30_000, 20_000] });
    await wait(100_000);
    expect(update().clock.isPaused).toBe(true);
    await send('resume');
    await wait(4000);
    await send('pause');
    await wait(100_000);
    expect(saves.at(-1).clocks).toEqual([30_000, 16_000]);
  });

  test.each([
    ['Ke3', true],
    ['takeback', true],
    ['offer', true],
    ['Nf3', false],
  ])('is still paused after %s: %s', async (move, isPaused) => {
    const { play, update } = sitDown(timed(words('e4 e5')));
    await play(move);
    expect(update().clock).toMatchObject({ isPaused, running: isPaused ? [] : [1] });
  });

  test('stays paused if the pause came while a move was being stored', async () => {
    let resolve;
    const promise = new Promise((done) => (resolve = done));
    const { play, send, update, wait } = sitDown(timed(['e4']), {
      clock: 'running',
      store: () => promise,
    });
    await play('e5');
    await send('pause');
    resolve();
    await wait(0);
    expect(update()).toMatchObject({ version: 2, clock: { isPaused: true, running: [] } });
  });

  test('takes no move from a side that was paused with no time left', async () => {
    const { moves, play } = sitDown({ ...timed(['e4']), clocks: [5000, 0] });
    await play('e5');
    expect(moves()).toEqual(['e4', 'flag']);
  });

  test('is in a save as it stands now, not as it stood at the last move', async () => {
    const { play, save, wait } = sitDown(timed());
    await play('e4');
    await wait(45_000);
    expect((await save()).clocks).toEqual([62_000, 15_000]);
  });

  test('ends the game at zero and then stops', async () => {
    const { saves, play, seen, wait } = sitDown(timed());
    await play('e4');
    await wait(200_000);
    expect([seen().ending, seen().result, saves.at(-1).clocks]).toEqual([
      'timeout',
      '1-0',
      [62_000, 0],
    ]);
  });

  test('is right although a background tab let no timer fire', async () => {
    const { moves, play, time } = sitDown(timed());
    await play('e4');
    time.sleep(61_000);
    await play('e5');
    expect(moves()).toEqual(['e4', 'flag']);
  });

  test.each([3_600_000, -3_600_000])(
    'does not notice the system time changing by %i ms',
    async (jump) => {
      vi.useFakeTimers({ toFake: ['Date', 'performance'] });
      onTestFinished(() => vi.useRealTimers());
      const { play, save, send } = sitDown(timed(), { time: monotonicTime });
      await play('e4');
      vi.setSystemTime(Date.now() + jump);
      vi.advanceTimersByTime(10_000);
      expect((await save()).clocks).toEqual([62_000, 50_000]);
      await send('pause');
    },
  );
});

// A server shares these permissions with the host.
describe('a guest who is one of two people', () => {
  const guest = { seats: [1], isTrusted: false, isScreen: true };

  test.each([
    ['flag', 'clocksMove'],
    ['takeback', 'needsConsent'],
    ['resign white', 'othersMove'],
  ])('cannot play %s', async (move, type) => {
    const { play, state, update } = sitDown(timed(['e4']), { access: guest });
    await play(move);
    expect(state().context.refusal).toEqual({ type });
    expect(update().legal.filter(({ text }) => text === move)).toEqual([]);
  });

  test('cannot pass a move off as a gesture', async () => {
    const { send, update } = sitDown(timed(['e4']), { access: guest });
    await send({ type: 'gesture', gesture: { type: 'resign', seat: 0 } });
    expect(update().standing).toBeNull();
  });
});

test('a move is shown only once it is stored, with the hidden cards if they were asked for meanwhile', async () => {
  const waiting = [];
  const store = () => new Promise((stored) => waiting.push(stored));
  const { play, send, update, wait } = sitDown(saveOf('chess', { players: PAIR }), { store });
  await play('e4');
  await send({ type: 'disclose', isOn: true });
  expect(update().version).toBe(0);
  waiting[0]();
  await wait(0);
  expect(update().version).toBe(1);
  expect(update().frames[0].trace.omniscient).toBeDefined();
});

test('a move that cannot be stored is not made, and the next one is', async () => {
  const store = vi.fn().mockRejectedValueOnce(new Error('full')).mockResolvedValue();
  const { play, state, moves } = sitDown(saveOf('chess', { players: PAIR }), { store });
  await play('e4');
  expect([moves(), state().context.refusal]).toEqual([[], { type: 'notStored' }]);
  await play('d4');
  expect(moves()).toEqual(['d4']);
});
