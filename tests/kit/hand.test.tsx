import { describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { CardTable, Hand, HandCard, Pile, pressProps, useCardChoice } from 'spieltisch/react';
import { DECK } from '../../machines/core/cards.ts';
import { findClipped } from '../browser/layout.ts';
import { positions, range } from '../defaults/positions.ts';
import { axeFaults, button, pressAt, tap } from '../defaults/render.tsx';
import { all, coveredIndexes, drag, held, moment, show } from './table.tsx';

const { hand } = positions.passing.seen;
const plays = ['3D', '9D', 'QD'].map((card) => ({ type: 'play', card }));
const playing = moment(4, { hand }, plays);
const passing = { ...playing, legal: positions.passing.legal };

const chosen = () => all('[aria-pressed="true"] [data-card]').map(({ dataset }) => dataset.card);
const middle = () => document.querySelector('[data-drop="middle"]');

test('a hand of 1 to 26 cards shows every index whole at 320 px', async () => {
  await page.viewport(320, 568);
  const { change } = show(moment(4, { hand: [] }));
  for (const count of range(1, 26)) {
    change(moment(4, { hand: DECK.slice(0, count) }));
    const state = () => [all('[data-held]').length, ...coveredIndexes(), ...findClipped()];
    await expect.poll(state, { timeout: 5000 }).toEqual([count]);
  }
});

test('a chosen card in the lower row leaves the indexes of the upper one whole', async () => {
  await page.viewport(320, 568);
  show(passing);
  for (const card of ['4 of Spades', 'Queen of Spades', 'Ace of Hearts']) await tap(card);
  expect(chosen()).toHaveLength(3);
  expect(coveredIndexes()).toEqual([]);
  expect(await axeFaults()).toEqual([]);
});

test('the mark of a hint lies beneath a tag', async () => {
  show(playing, () => (
    <Hand>
      <HandCard card="QS" isHinted tag="new" />
    </Hand>
  ));
  const mark = page.getByRole('img', { name: 'suggested' }).element();
  // The mark lets taps through, and so would not be found on top.
  mark.style.pointerEvents = 'auto';
  const tag = page.getByText('new').element();
  const { left, width, bottom } = tag.getBoundingClientRect();
  expect(document.elementFromPoint(left + width / 2, bottom - 1)).toBe(tag);
});

test.each([
  ['one card', playing, '3 of Diamonds', 1, 'play 9D'],
  ['three cards', passing, '2 of Clubs', 3, 'pass 7C TC KC'],
])(
  'by keyboard, the focus goes from the first usable card to the button after %s',
  async (_, props, first, count, move) => {
    const { sent } = show(props);
    await pressAt(first, '{ArrowRight}{Enter}'.repeat(count));
    await pressAt('Play', '{Enter}');
    expect(sent()).toEqual([move]);
  },
);

describe('one card', () => {
  test('is chosen by a tap, in place of the one before', async () => {
    const { sent } = show(playing);
    await tap('3 of Diamonds');
    await tap('Queen of Diamonds');
    expect([chosen(), sent()]).toEqual([['QD'], []]);
    await tap('Play');
    expect(sent()).toEqual(['play QD']);
  });

  test('is played by dropping it on the table, and not by dropping it elsewhere', async () => {
    const { sent } = show(playing);
    await drag(held('3D'), document.querySelector('[data-prompt]'));
    expect([chosen(), sent()]).toEqual([['3D'], []]);
    await drag(held('9D'), middle());
    expect(sent()).toEqual(['play 9D']);
  });

  test('that is unavailable says so, and is neither chosen nor dragged', async () => {
    const { sent } = show(playing);
    await tap('Ace of Hearts cannot be played now');
    await drag(held('AH'), middle());
    expect([chosen(), sent()]).toEqual([[], []]);
  });
});

describe('three cards', () => {
  test('are chosen by taps, and any can be put back', async () => {
    const { sent } = show(passing);
    for (const card of ['Queen of Spades', '2 of Clubs', 'Ace of Hearts', '2 of Clubs', 'Play'])
      await tap(card);
    expect([chosen(), sent()]).toEqual([['QS', 'AH'], []]);
    await tap('King of Clubs');
    await tap('Play');
    expect(sent()).toEqual(['pass KC QS AH']);
  });

  test('are passed as the third is dropped', async () => {
    const { sent } = show(passing);
    for (const card of ['AH', '2C']) await drag(held(card), middle());
    expect(sent()).toEqual([]);
    await drag(held('9D'), middle());
    expect(sent()).toEqual(['pass 2C 9D AH']);
  });

  test('are put back by Escape', async () => {
    show(passing);
    await tap('2 of Clubs');
    await tap('7 of Clubs');
    expect(chosen()).toEqual(['2C', '7C']);
    await userEvent.keyboard('{Escape}');
    expect(chosen()).toEqual([]);
  });

  test('stay chosen while others move, but not for another seat with the same moves', async () => {
    const { change } = show(passing);
    await tap('2 of Clubs');
    change({ ...passing, seen: { ...passing.seen }, legal: [...passing.legal] });
    expect(chosen()).toEqual(['2C']);
    change({ ...passing, legal: passing.legal.map((move) => ({ ...move, seat: 1 })) });
    expect(chosen()).toEqual([]);
  });
});

function Discarding(props) {
  const choice = useCardChoice(props, { onDrop: (card, place) => props.send(`${card} ${place}`) });
  return (
    <>
      <Pile
        name="pile"
        label="Pile"
        cards={['5S', '6S']}
        takesDrops
        isLit={choice.cards.length > 0}
      />
      <Hand>
        {props.seen.hand.map((card) => (
          <HandCard key={card} {...choice.propsOf(card)} />
        ))}
      </Hand>
    </>
  );
}

/** The choice is held by a part inside the table. */
const PileBoard = (props) => (
  <CardTable seen={props.seen} legal={props.legal}>
    <Discarding {...props} />
  </CardTable>
);

test('with a card picked, a tap looks through a pile, and only a drop plays to it', async () => {
  const { sent } = show(playing, PileBoard);
  await tap('9 of Diamonds');
  await expect.element(button('Pile, 2 cards')).toHaveFocus();
  await tap('Pile, 2 cards');
  expect(all('dialog [data-card]').map(({ dataset }) => dataset.card)).toEqual(['5S', '6S']);
  await tap('Close');
  expect([chosen(), sent()]).toEqual([['9D'], []]);
  await drag(held('9D'), button('Pile, 2 cards').element());
  expect(sent()).toEqual(['9D pile']);
});

test('a screen reader’s click counts right after a press that brought no click', () => {
  const { sent } = show(playing, ({ send }) => (
    <button {...pressProps({ onTap: () => send('tap') })}>Tap</button>
  ));
  const target = button('Tap').element();
  for (const type of ['pointerdown', 'pointerup'])
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true }));
  target.click();
  expect(sent()).toEqual(['tap', 'tap']);
});
