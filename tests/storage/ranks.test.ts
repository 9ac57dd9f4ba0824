import { expect, test } from 'vitest';
import { chancesOf, extend, judgeStop } from '../../src/advice/judging.ts';
import { standingIn, summarize } from '../../src/app/storage/summarize.ts';
import { talliesOf } from '../../src/app/storage/tally.ts';
import { openSave, wholeReplay } from '../../src/catalog/open.ts';
import { addGames, auction } from '../support/authors.ts';
import { saveOf, words } from '../support/games.ts';

const LOTS = [70_000, 72_000, 74_000, 76_000, 78_000];

/** One lot, on which the highest bidder loses if the lots are in this order. */
async function sold(names, moves, lots = LOTS, visit = () => {}) {
  addGames([auction]);
  const players = words(names).map((name) => ({ name }));
  const save = saveOf('auction', { players, rounds: 1, lots }, moves);
  const opened = await openSave({ ...save, played: true }, wholeReplay(visit));
  addGames([]);
  return opened.value;
}

const [LOW, HIGH] = ['bid 71117', 'bid 74447'];

test('a tally splits a shared win, in whichever seats the players sat', async () => {
  const games = [
    await sold('Ann Ben Cy', [LOW, HIGH, LOW]),
    await sold('Cy Ann Ben', [HIGH, LOW, LOW], LOTS.toReversed()),
    await sold('Ben Cy Ann', [LOW, LOW, LOW]),
  ];
  expect([...talliesOf(games.map(summarize)).values()]).toMatchObject([
    { wins: [0.5, 0, 1.5], ties: 1 },
  ]);
});

test.each([
  [[90, 120, 120], null, [3, 1, 1]],
  [[0, 0], 1, [2, 1]],
])('a summary from before ranks has them from its scores %j', (scores, winner, ranks) => {
  expect(standingIn({ scores, winner }).ranks).toEqual(ranks);
});

test('of seats that decide at once, each is judged on its own move', async () => {
  const stops = [];
  await sold('Ann Ben Cy', [`${HIGH} seat 2`], LOTS, (match) => extend(stops, match));
  const ask = async ({ seat, legal }) => ({
    move: legal[0].text,
    values: seat === 2 ? { [legal[0].text]: 0.5, [legal.at(-1).text]: 0.25 } : {},
  });
  expect(await judgeStop({ ...auction, advisor: {} }, stops, 0, ask)).toMatchObject({
    seat: 2,
    cost: 0.25,
  });
});

test('the others divide what the mover’s chances leave, as they stood before', () => {
  const judged = (seat, chance) => ({ seat, advice: { move: 'a', values: { a: chance } } });
  expect(chancesOf([judged(0, 0.5), judged(1, 0.625), judged(2, 1), judged(2, 0)], 3)).toEqual([
    [0.5, 0.25, 0.25],
    [0.25, 0.625, 0.125],
    [0, 0, 1],
    [0.5, 0.5, 0],
  ]);
});
