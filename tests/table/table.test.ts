import { describe, expect, test } from 'vitest';
import { DECK } from '../../machines/core/cards.ts';
import { formatTime } from '../../src/text/clock.ts';
import { nim } from '../support/authors.ts';
import { games, saveOf, words } from '../support/games.ts';
import { againstComputers, BOBS_MOON, holding } from '../support/hearts.ts';
import { AGAINST_COMPUTER, sitDown } from '../support/seat.ts';

describe('the hand-over', () => {
  test('starts covered, ignores an early tap, and lets the mover see the drawn card first', async () => {
    const { screen, seen, send, play, saves, wait } = sitDown(
      saveOf('kartentreppe', { deck: DECK }),
    );
    await send('uncover');
    expect([screen(), seen().hand]).toEqual([{ covered: 'guarded' }, []]);
    await wait(600);
    await send('uncover');
    await play('discard AD');
    expect(saves.at(-1).moves).toEqual(['discard AD']);
    await wait(1000);
    expect([screen(), seen().hand]).toEqual(['lingering', words('2D 3D 4D 5D KH')]);
    await wait(1400);
    expect([screen(), seen().hand]).toEqual([{ covered: 'guarded' }, []]);
  });

  test.each([0, 300, 1000])(
    'covers at once when the tab is left %i ms after a move',
    async (ms) => {
      const { screen, send, play, wait } = sitDown(saveOf('kartentreppe', { deck: DECK }));
      await wait(600);
      await send('uncover');
      await play('discard AD');
      await wait(ms);
      await send('lookAway');
      expect(screen()).toEqual({ covered: 'guarded' });
    },
  );

  test('comes first when a game is resumed in mid-turn, and the destroy stays made', async () => {
    const moves = ['combine 5D 3', 'discard 6D', 'destroy 1'];
    const { state, screen, update, send, play, wait } = sitDown(
      saveOf('kartentreppe', { deck: DECK.with(21, 'JD').with(10, '9H') }, moves),
    );
    // The other's discard and draw, and one's own destroy.
    expect([screen(), update().cover.recap]).toEqual([{ covered: 'guarded' }, 3]);
    await wait(600);
    await send('uncover');
    await play('destroy 2');
    expect(state().context.refusal.refusal.type).toBe('alreadyDestroyed');
  });

  test('is left out with one person, who never gets to see the computer’s hand', async () => {
    const { screen, seen, play, questions, wait } = sitDown(
      saveOf('kartentreppe', { deck: DECK, players: AGAINST_COMPUTER }),
    );
    expect(screen()).toEqual({ open: 'ownTurn' });
    await play('discard AD');
    await wait(1000);
    expect([seen().hand, questions[0].question.seen.hand]).toEqual([
      words('2D 3D 4D 5D KH'),
      words('6D 7D 8D 9D TD'),
    ]);
    await play('discard 6D');
    expect(seen().discardPile).toEqual(['AD']);
  });
});

test('the dealer’s cards come one by one, and the chips move only after the last', async () => {
  const setup = { players: [{ name: 'Alice' }], cards: words('TD 2D TH 3H 4S 5S KC') };
  const { seen, play, screen, wait } = sitDown(saveOf('blackjack', setup, ['bet 10']));
  const picture = () => `${seen().dealer.total} ${seen().seats[0].chips}`;
  await play('stand');
  const pictures = new Set([picture()]);
  while (screen() === 'presenting') {
    await wait(50);
    pictures.add(picture());
  }
  expect([...pictures]).toEqual(['5 990', '9 990', '14 990', '24 990', '24 1010']);
});

test('a fault in a game’s chart reaches the table, and its move is not stored', async () => {
  const logMove = () => {
    throw new Error('A planted fault');
  };
  const game = { ...games.chess, machine: games.chess.machine.provide({ actions: { logMove } }) };
  const { screen, state, saves, play } = sitDown(saveOf('chess'), { game });
  await play('e4');
  expect([screen(), state().context.failure.message, saves]).toEqual([
    'broken',
    'The game “chess”: its machine, at the event “move”, threw an error: A planted fault',
    [],
  ]);
});

test.each([
  [3_900_000, '1:05:00'],
  [299_999, '4:59'],
  [7350, '0:07.3'],
])('a clock shows %i ms as %s', (ms, text) => {
  expect(formatTime(ms, 'en')).toBe(text);
});

test('a frame names who has given up, so that no board has to search the log', async () => {
  const { state, play } = sitDown(saveOf('nim'), { game: nim });
  await play('forfeit seat 1');
  expect(state().context.trail.at(-1).forfeited).toEqual([1]);
});

test('the table stands for as long as the game says before it shows an entry', async () => {
  const { seen, send, play, wait } = sitDown(holding(BOBS_MOON.hands, '2C KC 3C'), {
    pauseBefore: ({ type }) => (type === 'took' ? 1200 : undefined),
  });
  await wait(600);
  await send('uncover');
  await play('play 4C');
  await wait(1199);
  expect(seen().trick).toHaveLength(4);
  await wait(1);
  expect(seen().trick).toEqual([]);
});

test('once every person has given up, the computers finish without a pause', async () => {
  const { screen, play, questions, wait } = sitDown(
    saveOf('hearts', { players: againstComputers(4), target: 1 }),
  );
  await play('forfeit seat 0');
  for (let step = 0; step < 200; step++) {
    const { question, answer } = questions.shift() ?? {};
    answer?.({ move: question.legal[0].text, values: {} });
    await wait(1);
  }
  expect(screen()).toBe('over');
});
