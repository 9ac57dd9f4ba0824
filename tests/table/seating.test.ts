import { expect, test } from 'vitest';
import { rowPlansFor, seatingOf } from '../../src/games/blackjack/views/seating/seating.ts';

const PHONE = { width: 374, height: 470, card: 74, fontSize: 16 };

const seatWith = (cards) => ({
  hands: [{ cards, total: '15', figure: '10', isSettled: false }],
  chips: '990',
  insurance: '',
});

test('while seven Blackjack seats take three cards each, most hits leave the cards’ size alone', () => {
  const plans = rowPlansFor(7, PHONE);
  const held = Array(7).fill(2);
  const sizes = new Set();
  for (let hit = 0; hit < 21; hit++) {
    held[Math.floor(hit / 3)]++;
    sizes.add(seatingOf(held.map(seatWith), plans, PHONE).card);
  }
  expect(sizes.size).toBeLessThanOrEqual(3);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
});
