import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { CardTable, DefaultBoard, MovePicker, Observation } from 'spieltisch/react';
import { TableClock } from '../../src/table/ClockFace.tsx';
import { findClipped, SIZES, SMALL_SIZES } from '../browser/layout.ts';
import nim from '../games/nim.js';
import { coveredIndexes, drag, held, show as showBoard } from '../kit/table.tsx';
import { position, positions, range } from './positions.ts';
import { axeFaults, button, pressAt, tap } from './render.tsx';

function show(props, Board = DefaultBoard) {
  const send = vi.fn();
  showBoard({ game: nim, send, ...props }, Board);
  return send;
}

const prompt = () => document.querySelector('[data-prompt]').textContent.trim();
const confirm = () => tap(/^Confirm/);

describe.each(Object.entries(positions))('the default board of %s', (_, props) => {
  test('fits every window, with each index of the hand in sight', async () => {
    show(props);
    for (const [width, height] of [...SMALL_SIZES, ...SIZES]) {
      await page.viewport(width, height);
      await expect
        .poll(() => [width, ...findClipped(), ...coveredIndexes()], { timeout: 3000 })
        .toEqual([width]);
    }
  });

  test('passes axe on a small phone', async () => {
    await page.viewport(320, 568);
    show(props);
    expect(await axeFaults()).toEqual([]);
  });
});

describe('a takeback across devices on the default board', () => {
  const game = { ...nim, moves: { take: { madeFor: 'takeback' } } };

  test('is asked for with a button, in one row with the others', async () => {
    const ask = vi.fn();
    show({ ...positions.nim, game, takeback: { mayAsk: true, ask } });
    await tap('Take back');
    expect(ask).toHaveBeenCalledOnce();
    const topOf = (name) => button(name).element().getBoundingClientRect().top;
    expect(topOf('Resign')).toBe(topOf('Take back'));
  });

  test('shows its question', async () => {
    const open = { question: 'Bob asks to take back a move.', answers: null };
    show({ ...positions.nim, game, takeback: { open } });
    await expect.element(page.getByText(open.question)).toBeVisible();
  });
});

describe('a move on the default board', () => {
  test('takes a choice and a confirmation', async () => {
    const send = show(positions.nim);
    await confirm();
    await expect.poll(prompt).toBe('Choose your move first.');
    await tap('3');
    await tap('2');
    expect(send).not.toHaveBeenCalled();
    await confirm();
    expect(send.mock.calls).toEqual([['take 2']]);
  });

  test('is three cards of the hand, of which any can be put back', async () => {
    const send = show(positions.passing);
    await expect.poll(prompt).toBe('Alice: Your turn. Choose 3 cards.');
    for (const card of ['Queen of Spades', '2 of Clubs', 'Ace of Hearts', '2 of Clubs'])
      await tap(card);
    await expect.poll(prompt).toBe('Alice: Choose 1 more.');
    await tap('King of Clubs');
    await confirm();
    expect(send.mock.calls).toEqual([['pass KC QS AH']]);
  });

  test('is a card dropped on the table, once no other is needed', async () => {
    const send = show(positions.passing);
    const middle = document.querySelector('[data-drop="middle"]');
    for (const card of ['AH', '2C']) await drag(held(card), middle);
    expect(send).not.toHaveBeenCalled();
    await drag(held('9D'), middle);
    expect(send.mock.calls).toEqual([['pass 2C 9D AH']]);
  });

  test('begins with its type where several have fields, and the focus begins there', async () => {
    const moves = ['buy', 'sell'].flatMap((type) => [1, 2].map((count) => ({ type, count })));
    const send = show(position(2, { hand: ['2C'] }, moves));
    await pressAt('Buy', '{ArrowRight}{Enter}');
    await pressAt('1', '{Enter}{Enter}');
    expect(send.mock.calls).toEqual([['sell 1']]);
  });

  test('goes field by field on the keyboard, with a way back', async () => {
    const send = show(positions.heaps);
    await pressAt('0', '{Enter}{Backspace}');
    await pressAt('0', '{ArrowRight}{ArrowRight}{Enter}');
    await pressAt('1', '{ArrowRight}{Enter}');
    await pressAt('Confirm: Take heap 2 count 2', '{Enter}');
    expect(send.mock.calls).toEqual([['take 2 2']]);
  });

  test('is one of many numbers on a slider', async () => {
    const send = show(positions.auction);
    await page.getByRole('slider', { name: 'Amount' }).fill('41');
    await tap('More');
    await expect.element(button('More')).toHaveFocus();
    await confirm();
    expect(send.mock.calls).toEqual([['bid 42']]);
  });

  test.each([0, 1])('is a tap on a grid whose columns count from %i', async (first) => {
    const moves = [0, 1, 2, 3, 4, 5, 6].map((column) => ({ type: 'drop', column: column + first }));
    const send = show(position(2, positions.fourInARow.seen, moves));
    await tap(`Column ${2 + first}`);
    await confirm();
    expect(send.mock.calls).toEqual([[`drop ${2 + first}`]]);
  });

  test('is a cell that the arrow keys reach, with no buttons for its row and column', async () => {
    const board = [0, null, null, null, null, null, null, null, 1];
    const moves = range(1, 7).map((cell) => ({
      type: 'place',
      row: Math.floor(cell / 3),
      column: cell % 3,
    }));
    const send = show(position(2, { board }, moves));
    await expect.element(button('Row 0, Column 1')).toHaveFocus();
    expect(button('1').query()).toBeNull();
    await userEvent.keyboard('{ArrowDown}{ArrowDown}{ArrowLeft}{Enter}');
    await pressAt(/^Confirm/, '{Enter}');
    expect(send.mock.calls).toEqual([['place 2 0']]);
  });

  test('is a tap on the one of two grids whose empty cells the moves name', async () => {
    const seen = {
      mySea: [
        ['S', null],
        [null, null],
      ],
      theirSea: [
        [null, null],
        [null, 'X'],
      ],
    };
    const moves = [
      [0, 0],
      [0, 1],
      [1, 0],
    ].map(([row, column]) => ({ type: 'fire', row, column }));
    const send = show(position(2, seen, moves));
    await page.getByRole('table', { name: 'Their sea' }).getByRole('button').first().click();
    await confirm();
    expect(send.mock.calls).toEqual([['fire 0 0']]);
  });

  test('has its hint marked, and lets the table say why a card cannot be played', async () => {
    const send = show(positions.trick);
    await expect.element(button('Queen of Diamonds suggested')).toBeVisible();
    await tap(/^2 of Clubs/);
    expect(send.mock.calls).toEqual([['play 2C seat 0']]);
  });

  test('is not sent for such a card where the game might take it', async () => {
    const game = { ...nim, moves: { play: { unlisted: true } } };
    const send = show({ ...positions.trick, game });
    await tap(/^2 of Clubs/);
    await expect.poll(prompt).toBe('That card cannot be chosen now.');
    expect(send).not.toHaveBeenCalled();
  });

  test('shows the table’s refusal', async () => {
    show({ ...positions.nim, notice: { text: 'Too many.', isRefusal: true } });
    await expect.poll(prompt).toBe('Too many.');
  });

  const calls = [0, 1].map((seat) => ({ type: 'call', seat }));

  test('is made for any of the seats that decide at one screen', async () => {
    const send = show(position(2, { pot: 1 }, calls, { seats: [0, 1] }));
    await page.getByRole('radio', { name: 'Bob' }).click();
    await tap('Call');
    await confirm();
    expect(send.mock.calls).toEqual([['call seat 1']]);
  });

  test('never offers another seat’s cards', () => {
    const moves = [...calls, { type: 'play', card: 'KH', seat: 1 }];
    show(position(2, { hand: ['2C'] }, moves, { seats: [0, 1], mover: 1 }));
    expect(document.querySelectorAll('[type="radio"], [data-card="KH"]')).toHaveLength(0);
    expect(button('Call').query()).not.toBeNull();
  });

  test('that gives up is asked about first, and is not for a player who is out', async () => {
    const send = show({ ...positions.heaps, seats: [0, 1], forfeited: [1] });
    await tap('Resign');
    expect(button('Bob resigns').query()).toBeNull();
    expect(send).not.toHaveBeenCalled();
    await tap('Alice resigns');
    expect(send.mock.calls).toEqual([['forfeit seat 0']]);
  });
});

describe('the default board', () => {
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent);

  test('marks all who decide, and shows their clocks', async () => {
    const clock = { running: [1], left: () => [61_000, 30_000, 5000] };
    const Timed = (props) => (
      <TableClock value={clock}>
        <DefaultBoard {...props} />
      </TableClock>
    );
    show(position(3, { pot: 1 }, [], { mover: 1, awaited: [1, 2] }), Timed);
    expect(texts('[aria-current="true"]')).toEqual(['BobTo move.0:30', 'CarolTo move.0:05.0']);
    expect(prompt()).toBe('Waiting for Bob and Carol.');
    await expect.element(page.getByRole('timer', { name: /Alice/ })).toHaveTextContent('1:01');
  });

  test('ends with places that ties share', () => {
    show(positions.over);
    expect(texts('tbody tr:has(th)')).toEqual(['1.Bob12', '1.Carol12', '3.Alice3', '4.Dave−1']);
  });

  test('marks a player who has given up, at the table and at the end', () => {
    const forfeited = [3];
    show({ ...positions.trick, forfeited });
    show({ ...positions.over, forfeited });
    expect(texts(':has(> [aria-label="Out"])')).toEqual(['Dave', 'Dave']);
  });

  test('takes an author’s picture in place of its own, and keeps the hand', () => {
    show({ ...positions.trick, children: <p>Mine</p> });
    expect(document.body.textContent).toContain('Mine');
    expect(document.body.textContent).not.toContain('Hearts broken');
    expect(texts('[data-card]')).toHaveLength(13);
  });

  test('comes in parts that work on their own', async () => {
    const send = show(positions.trick, (props) => (
      <CardTable seen={props.seen} legal={props.legal} style={{ height: '100%' }}>
        <div style={{ height: '50%' }}>
          <Observation players={props.players} seen={{ scores: props.seen.scores }} />
        </div>
        <MovePicker {...props} />
      </CardTable>
    ));
    expect(texts('dd li')).toEqual(['Alice12', 'Bob0', 'Carol26', 'Dave40']);
    await tap('9 of Diamonds');
    await expect.element(button(/^Confirm/)).toHaveFocus();
    await confirm();
    expect(send.mock.calls).toEqual([['play 9D']]);
  });
});

test('the plates have the scores of the standing, where the observation has none', () => {
  show({ ...position(2, { sticks: 3 }, []), scores: [4, 7] });
  const scores = [...document.querySelectorAll('[data-score]')].map((each) => each.textContent);
  expect(scores).toEqual([expect.stringContaining('4'), expect.stringContaining('7')]);
});
