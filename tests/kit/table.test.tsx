import { describe, expect, test } from 'vitest';
import { commands, page } from 'vitest/browser';
import { DefaultBoard } from 'spieltisch/react';
import { DECK } from '../../machines/core/cards.ts';
import { findClipped, SIZES, SMALL_SIZES } from '../browser/layout.ts';
import { range } from '../defaults/positions.ts';
import { axeFaults, withMotion } from '../defaults/render.tsx';
import nim from '../games/nim.js';
import { all, held, moment, show } from './table.tsx';

const plates = () => all('[aria-label="Players"] > li > *');
const trickCards = () => all('[aria-label="The trick"] [data-card]');
const plateOf = (name) => plates().find((plate) => plate.textContent.includes(name));

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function overlaps(elements) {
  const touch = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxes = elements.map((element) => element.getBoundingClientRect());
  return elements
    .filter((_, one) => boxes.some((box, other) => other !== one && touch(box, boxes[one])))
    .map((element) => element.ariaLabel ?? element.textContent);
}

/** In degrees, clockwise from straight down. */
function bearingOf(element) {
  const { x, y } = centreOf(element);
  const centre = centreOf(document.querySelector('[data-drop="middle"]'));
  return (Math.round((Math.atan2(centre.x - x, y - centre.y) * 180) / Math.PI) + 360) % 360;
}

test('the board of these tests is the example in the manual', async () => {
  const example = await commands.readFile('tests/kit/TrickBoard.jsx');
  expect(await commands.readFile('docs/views.md')).toContain(example);
});

describe.each(range(2, 7))('a round table for %i', (count) => {
  const seats = range(0, count - 1);
  const trick = seats.map((seat) => ({ seat, card: DECK.at(-1 - seat) }));
  const hand = DECK.slice(0, Math.min(17, Math.floor(DECK.length / count)));
  const full = moment(count, { trick, hand }, [], { viewer: 1 });

  test('fits every window, and no plate or card lies on another', async () => {
    show(full);
    const faults = () => overlaps([...plates(), ...trickCards(), ...all('[data-prompt]')]);
    for (const [width, height] of [...SMALL_SIZES, ...SIZES]) {
      await page.viewport(width, height);
      await expect
        .poll(() => [width, ...findClipped(), ...faults()], { timeout: 3000 })
        .toEqual([width]);
    }
  });

  test('is even, and goes clockwise from the viewer with plates and cards alike', () => {
    show(full);
    const fromViewer = [...seats.slice(1), 0];
    const byPlate = fromViewer.map((seat) => plateOf(full.players[seat].name));
    const byCard = fromViewer.map((seat) => trickCards()[seat]);
    for (const [near, ...others] of [byPlate, byCard].map((each) => each.map(bearingOf))) {
      expect(near).toBe(0);
      expect(others).toEqual([...new Set(others)].toSorted((a, b) => a - b));
      expect(others.map((bearing) => 360 - bearing).toReversed()).toEqual(others);
    }
  });

  test('passes axe on a small phone', async () => {
    await page.viewport(320, 568);
    show(full);
    expect(await axeFaults()).toEqual([]);
  });
});

test('a plate says whose turn it is, the score and the size of a hidden hand', () => {
  show(moment(3, { scores: [0, 26, 7], handSizes: [13, 12, 2] }, [], { mover: 1 }));
  expect(plates().map(({ ariaCurrent }) => ariaCurrent)).toEqual(['false', 'true', 'false']);
  expect(plateOf('Bob').textContent).toContain('To move.Score: 26');
  const backs = plates().map((plate) => plate.querySelector('[role="img"]')?.ariaLabel);
  expect(backs).toEqual([undefined, '12 cards', '2 cards']);
});

describe('flights', () => {
  const trick = [
    { seat: 3, card: 'KS' },
    { seat: 0, card: 'AS' },
  ];
  const before = moment(4, { hand: ['AS'] });
  const played = moment(4, { hand: [], trick });
  const taken = moment(4, { hand: [], lastTrick: { taker: 2, cards: ['KS', 'AS'] } });
  const card = (code) => document.querySelector(`[data-card="${code}"]`);

  function about(element) {
    const { x, y } = centreOf(element);
    return { x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) };
  }

  const land = () => document.getAnimations().forEach((flight) => flight.finish());

  // No frame passes between a change and the look at it, so each flight is at its start.
  test('go from the hand or a seat to the trick, and on to whoever takes it', async () => {
    await withMotion();
    const { change } = show(before);
    const inHand = about(held('AS'));
    change(played);
    expect(centreOf(card('AS'))).toEqual(inHand);
    expect(centreOf(card('KS'))).toEqual(about(plateOf('Dave')));

    land();
    const inTrick = about(card('KS'));
    change(taken);
    expect(centreOf(card('KS'))).toEqual(inTrick);
    expect(card('KS').checkVisibility({ opacityProperty: true })).toBe(true);
    land();
    expect(centreOf(card('KS'))).toEqual(about(plateOf('Carol')));
    expect(card('KS').checkVisibility({ opacityProperty: true })).toBe(false);
  });

  test('go from the stock and from a player on the default board', async () => {
    await withMotion();
    const at = (seen) => moment(4, { stock: 9, ...seen }, [], { game: nim });
    const { change } = show(at({ hand: ['AS'] }), DefaultBoard);
    change(at({ hand: ['2H'], trick }));
    expect(centreOf(card('2H'))).toEqual(
      about(page.getByRole('img', { name: 'Stock, 9 cards' }).element()),
    );
    expect(centreOf(card('KS'))).toEqual(about(plateOf('Dave')));
  });

  test('do not happen under reduced motion', () => {
    const { change } = show(before);
    for (const next of [played, taken]) {
      change(next);
      expect(document.getAnimations()).toEqual([]);
    }
  });
});
