import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { DECK } from '../../machines/core/cards.ts';
import { resume } from '../../machines/core/resume.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { shownStep } from '../../src/table/stage.ts';
import { formatTime } from '../../src/table/timekeeper.ts';
import { games, saveOf, words } from '../support/games.ts';

const AGAINST_COMPUTER = [{ name: 'Alice' }, { name: 'Computer', bot: 'hard' }];

function seat(save) {
  const match = resume(games[save.game], save).value;
  const saves = [];
  const questions = [];
  const ask = (_, question) =>
    new Promise((answer, fail) => questions.push({ question, answer, fail }));
  const table = createActor(tableMachine, {
    input: { match, ask, save: () => saves.push(match.toSave()) },
  }).start();
  const state = () => table.getSnapshot();
  const seen = () =>
    match.game.observe(shownStep(state().context).snapshot, state().context.viewer);
  return {
    match,
    saves,
    questions,
    state,
    seen,
    send: (type) => table.send({ type }),
    play: (move) => table.send({ type: 'play', move }),
  };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('the hand-over', () => {
  test('starts covered, ignores an early tap, and lets the mover see the drawn card first', async () => {
    const { state, seen, send, play, saves } = seat(saveOf('kartentreppe', { deck: DECK }));
    send('uncover');
    expect([state().value, seen().hand]).toEqual([{ covered: 'guarded' }, []]);
    await wait(600);
    send('uncover');
    play('discard AD');
    expect(saves.at(-1).moves).toEqual(['discard AD']);
    await wait(1000);
    expect([state().value, seen().hand]).toEqual(['lingering', words('2D 3D 4D 5D KH')]);
    await wait(2000);
    expect([state().matches('covered'), seen().hand]).toEqual([true, []]);
  });

  test.each([0, 300, 1000])(
    'covers at once when the tab is left %i ms after a move',
    async (ms) => {
      const { state, send, play } = seat(saveOf('kartentreppe', { deck: DECK }));
      await wait(600);
      send('uncover');
      play('discard AD');
      await wait(ms);
      send('lookAway');
      expect(state().value).toEqual({ covered: 'guarded' });
    },
  );

  test('comes first when a game is resumed in mid-turn, and the destroy stays made', async () => {
    const moves = ['combine 5D 3', 'discard 6D', 'destroy 1'];
    const { match, state, send } = seat(
      saveOf('kartentreppe', { deck: DECK.with(21, 'JD').with(10, '9H') }, moves),
    );
    expect(state().value).toEqual({ covered: 'guarded' });
    await wait(600);
    send('uncover');
    expect(match.check('destroy 2').problem.refusal.type).toBe('alreadyDestroyed');
  });

  test('is left out with one person, who never gets to see the computer’s hand', async () => {
    const { state, seen, play, questions } = seat(
      saveOf('kartentreppe', { deck: DECK, players: AGAINST_COMPUTER }),
    );
    expect(state().value).toBe('personsTurn');
    play('discard AD');
    await wait(1000);
    expect([seen().hand, questions[0].question.seen.hand]).toEqual([
      words('2D 3D 4D 5D KH'),
      words('6D 7D 8D 9D TD'),
    ]);
    play('discard 6D');
    expect(seen().discardPile).toEqual(['AD']);
  });
});

test('the dealer’s cards come one by one, and the chips move only after the last', async () => {
  const setup = { players: [{ name: 'Alice' }], cards: words('TD 2D TH 3H 4S 5S KC') };
  const { seen, play, state } = seat(saveOf('blackjack', setup, ['bet 10']));
  const pictures = new Set();
  for (
    play('stand');
    pictures.add(`${seen().dealer.total} ${seen().seats[0].chips}`) &&
    state().matches('presenting');
  )
    await wait(50);
  expect([...pictures]).toEqual(['5 990', '9 990', '14 990', '24 990', '24 1010']);
});

describe('a computer player', () => {
  test('waits a moment, however quick its answer', async () => {
    const { match, play, questions } = seat(saveOf('chess', { players: AGAINST_COMPUTER }));
    play('e4');
    questions[0].answer({ move: 'e5' });
    await wait(100);
    expect(match.moves).toEqual(['e4']);
    await wait(600);
    expect(match.moves).toEqual(['e4', 'e5']);
  });

  test('has its answer dropped after a takeback', async () => {
    const { match, play, questions } = seat(saveOf('chess', { players: AGAINST_COMPUTER }));
    for (const move of ['e4', 'takeback', 'd4']) play(move);
    questions[0].answer({ move: 'e5' });
    await wait(5000);
    expect(match.moves).toEqual(['e4', 'takeback', 'd4']);
  });

  test('has its reply taken back with the move that it answered, and nobody moves for it', async () => {
    const { match, play, seen } = seat(
      saveOf('chess', { players: AGAINST_COMPUTER }, words('e4 e5')),
    );
    play('takeback');
    expect([match.toMove, seen().plies]).toEqual([0, 0]);
    for (const move of ['d4', 'd5', 'resign']) play(move);
    expect(match.moves.at(-1)).toBe('d4');
  });

  test.each([
    ['fails', ({ fail }) => fail(new Error('lost'))],
    ['answers with an illegal move', ({ answer }) => answer({ move: 'e4' })],
  ])('that %s can be asked again', async (_, misbehave) => {
    const { match, state, send, play, questions } = seat(
      saveOf('chess', { players: AGAINST_COMPUTER }),
    );
    play('e4');
    misbehave(questions[0]);
    await wait(1000);
    expect(state().value).toEqual({ computersTurn: 'failed' });
    send('retry');
    questions[1].answer({ move: 'c5' });
    await wait(1000);
    expect(match.moves).toEqual(['e4', 'c5']);
  });
});

describe('the clock', () => {
  const timed = (moves) => saveOf('chess', { clock: { minutes: 1, increment: 2 } }, moves);

  test('starts with the first move, and adds the increment to a move and returns it at a takeback', async () => {
    const { play, saves } = seat(timed());
    for (const move of ['e4', 'e5', 'takeback']) {
      await wait(5000);
      play(move);
    }
    expect(saves.at(-1).clocks).toEqual([57_000, 55_000]);
  });

  test('stands while paused, and a resumed game begins paused with its saved times', async () => {
    const { match, state, send } = seat({ ...timed(['e4']), clocks: [30_000, 20_000] });
    await wait(100_000);
    expect(state().value).toBe('paused');
    send('resume');
    await wait(4000);
    send('pause');
    await wait(100_000);
    expect(match.clocks).toEqual([30_000, 16_000]);
  });

  test('ends the game at zero and then stops', async () => {
    const { match, play, seen } = seat(timed());
    play('e4');
    await wait(200_000);
    expect([seen().ending, seen().result, match.clocks]).toEqual(['timeout', '1-0', [62_000, 0]]);
  });

  test('is right although a background tab let no timer fire', () => {
    const { match, play } = seat(timed());
    play('e4');
    vi.setSystemTime(Date.now() + 61_000);
    play('e5');
    expect(match.moves).toEqual(['e4', 'flag']);
  });

  test.each([
    [3_900_000, '1:05:00'],
    [299_999, '4:59'],
    [7350, '0:07.3'],
  ])('shows %i ms as %s', (ms, text) => {
    expect(formatTime(ms)).toBe(text);
  });
});
