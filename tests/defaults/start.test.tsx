import * as v from 'valibot';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { createMachine } from 'xstate';
import { GameTabs } from '../../src/app/start/GameTabs.tsx';
import { setGames } from '../../src/catalog/list.ts';
import { Rules } from '../../src/defaults/Rules.tsx';
import { SetupForm } from '../../src/defaults/SetupForm.tsx';
import { drafts, seatCountOf } from '../../src/ui/players.ts';
import nim from '../games/nim.js';
import { axeFaults, render, tap } from './render.tsx';

describe('the default start form', () => {
  const options = {
    target: { default: 50, min: 10, max: 200 },
    variant: { default: 'short', choices: ['short', 'long'] },
    withJokers: { default: false, label: { en: 'Jokers', de: 'Joker' } },
    deck: { schema: v.array(v.string()), fixesDeal: true },
  };

  function show(game) {
    const start = vi.fn();
    render(
      <div style={{ background: 'var(--shade)' }}>
        <SetupForm game={game} start={start} />
      </div>,
    );
    return start;
  }

  beforeEach(() => {
    drafts.set([]);
    seatCountOf(nim).set(2);
  });

  test('gives its seats, its options and the clock to the game', async () => {
    const start = show({ ...nim, options });
    await page.getByRole('radio', { name: '3' }).click();
    await page.getByLabelText('Player 3: played by').selectOptions('Computer');
    await page.getByLabelText('Target').fill('120');
    await page.getByRole('radio', { name: 'Long' }).click();
    await page.getByLabelText('Jokers').click();
    await page.getByLabelText('Clock').selectOptions('3 min + 2 s');
    expect(page.getByLabelText('Deck').query()).toBeNull();
    expect(await axeFaults()).toEqual([]);
    await tap('Start game');
    const players = [{ name: 'Alice' }, { name: 'Bob' }, { name: 'Computer', bot: 'medium' }];
    expect(start.mock.calls).toEqual([
      [
        {
          players,
          target: 120,
          variant: 'long',
          withJokers: true,
          clock: { minutes: 3, increment: 2 },
        },
      ],
    ]);
  });

  test('starts against computers in one tap where more than two usually play', async () => {
    drafts.set([{ name: 'Ann' }, { name: 'Ben' }]);
    const start = show({ ...nim, id: 'nim-for-three', players: { min: 2, max: 4, usual: 3 } });
    await tap('Against 2 computers');
    expect(start.mock.calls[0][0].players).toEqual([
      { name: 'Ann' },
      { name: 'Computer 1', bot: 'medium' },
      { name: 'Computer 2', bot: 'medium' },
    ]);
  });

  test('keeps a computer that was chosen at another level for another game', async () => {
    drafts.set([{ name: '' }, { name: '', bot: 'hard' }]);
    const start = show(nim);
    await tap('Start game');
    expect(start.mock.calls[0][0].players[1].bot).toBe('medium');
  });

  test('starts nothing that the game refuses, and says why', async () => {
    const start = show({ ...nim, options, checkSetup: () => 'Two need jokers.' });
    await tap('Start game');
    await expect.element(page.getByRole('alert')).toHaveTextContent('Two need jokers.');
    expect(start).not.toHaveBeenCalled();
  });
});

test('the default rules tell what the game and its chart say', () => {
  const states = { setup: {}, takingTurns: { description: 'Take one to three.' } };
  const machine = createMachine({ initial: 'setup', states });
  render(<Rules game={{ ...nim, machine, tagline: 'The last stick wins.' }} />);
  expect([...document.querySelectorAll('#root p')].map((each) => each.textContent)).toEqual([
    'The last stick wins.',
    'For 2 to 4 players.',
    'Taking turns: Take one to three.',
  ]);
});

describe('the list of games', () => {
  const TITLES =
    'Kartentreppe,Blackjack,Chess,Hearts,Nim,Four in a row,Skat,Doppelkopf,Auction,Go,Mau-Mau,Yacht';

  async function show(count) {
    await page.viewport(320, 568);
    const titles = TITLES.split(',').slice(0, count);
    setGames(titles.map((title) => ({ id: title, title })));
    render(
      <div style={{ padding: 12 }}>
        <GameTabs current={titles[0]} routeOf={(id) => `/${id}`} />
      </div>,
    );
    return [...document.querySelectorAll('nav a')].map((link) => link.getBoundingClientRect());
  }

  test('is left out for one game', async () => {
    expect(await show(1)).toEqual([]);
  });

  test.each([
    [3, 1],
    [4, 1],
    [12, 4],
  ])('shows all of %i games on a small phone, in at most %i rows', async (count, rows) => {
    const boxes = await show(count);
    expect(boxes.filter(({ right }) => right <= 320 - 12)).toHaveLength(count);
    expect(new Set(boxes.map(({ top }) => top)).size).toBeLessThanOrEqual(rows);
    expect(await axeFaults()).toEqual([]);
  });
});
