import { saveOf, words } from '../support/games.ts';
import { button, expect, nextPaint, openSave, test } from './app.ts';
import { unreadableIndexes } from './indexes.ts';
import { atSizes } from './inspection.ts';
import { findClipped, SIZES, SMALL_SIZES } from './layout.ts';
import { FULL_TABLE, INSURED, splittingTable } from './saves.ts';

const SMALLEST = [568, 320];
const ALL_SIZES = [...SMALL_SIZES, ...SIZES, [1280, 800]].filter(
  ([, height]) => height > SMALLEST[1],
);
const NAMES = words('Alice Bob Carol Dave Erin Frank Grace');

/** Alice holds `first` and draws `drawn`. Six others hold a ten and a queen. */
function seven(first, drawn, moves, { bet = 25, dealer = '6C TC' } = {}) {
  const [[one, two], [up, hole]] = [words(first), words(dealer)];
  const cards = words(`${one} ${'TH '.repeat(6)} ${up} ${two} ${'QS '.repeat(6)} ${hole} ${drawn}`);
  const players = NAMES.map((name) => ({ name, chips: bet * 40 }));
  const rules = { decks: 8, insurance: true };
  return saveOf('blackjack', { players, rules, cards }, [
    ...NAMES.map(() => `bet ${bet}`),
    ...words(moves),
  ]);
}

const SPLITS = 'split split split';
const OTHERS_STAND = 'stand '.repeat(6);

const TABLES = {
  'five cards': seven('2D 3H', 'TS 2C AD', 'hit hit hit'),
  'eight cards': seven('2D 2H', 'AS 2C AD TD AH AC', 'hit '.repeat(6)),
  'three splits': seven('8D 8H', '8S 8C TD KD 2S TS QD', `${SPLITS} stand stand hit stand`),
  'three splits of six cards, insured and settled': seven(
    '2D 2H',
    `2S 2C ${'3D 2S 2C AH TD '.repeat(4)}`,
    `${'insure '.repeat(7)} ${SPLITS} ${'hit hit hit hit stand '.repeat(4)} ${OTHERS_STAND}`,
    { dealer: 'AC 9C' },
  ),
  'high stakes': seven('8D 8H', 'TD AS', 'split stand', { bet: 125_000 }),
  'a dealer with nine cards': seven('9D 9H', '2D 2H 2S 2C 2D 2H TD', `stand ${OTHERS_STAND}`, {
    dealer: '2C 2S',
  }),
  'six seats split': splittingTable(6),
  'four hands each': FULL_TABLE,
  insurance: INSURED,
};

/** Runs in the page. Lists the figures that run into something else, are cut, or leave their seat. */
function findCollisions() {
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return [...document.querySelectorAll('[data-seats] li')].flatMap((seat) => {
    const frame = seat.getBoundingClientRect();
    const figures = [...seat.querySelectorAll('p, [data-total]')];
    const boxes = figures.map((figure) => figure.getBoundingClientRect());
    const isAtFault = (figure, at) =>
      boxes.some((other, place) => place !== at && overlap(boxes[at], other)) ||
      figure.scrollWidth > figure.clientWidth + 1 ||
      boxes[at].left < frame.left - 1 ||
      boxes[at].right > frame.right + 1 ||
      boxes[at].bottom > frame.bottom + 1;
    return figures.filter(isAtFault).map(({ textContent }) => textContent);
  });
}

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await nextPaint(page);
  await nextPaint(page);
}

test.describe('at seven seats', () => {
  test.use({ locale: 'de-DE' });

  for (const [name, save] of Object.entries(TABLES)) {
    test(`every index and figure is whole with ${name}`, async ({ page }) => {
      await openSave(page, save);
      await page.evaluate(() => document.fonts.ready);
      const findFaults = async () => [
        ...(await unreadableIndexes(page)),
        ...(await page.evaluate(findCollisions)),
        ...(await page.evaluate(findClipped)),
      ];
      await atSizes(page, name, ALL_SIZES, async (place) => {
        await nextPaint(page);
        expect.soft(await findFaults(), place).toEqual([]);
      });
    });
  }
});

test('the dealer’s long hand leaves the shoe’s count in sight', async ({ page }) => {
  const rules = { decks: 8, penetration: 0.75 };
  const save = seven('9D 9H', '2D 3H 4S TD', `stand ${OTHERS_STAND}`, { dealer: '2C 2S' });
  await openSave(page, { ...save, setup: { ...save.setup, rules } });
  await atSizes(page, 'a long hand', ALL_SIZES, async (place) => {
    await nextPaint(page);
    const hand = await page.getByRole('region', { name: 'Dealer' }).boundingBox();
    const count = await page.getByText('396', { exact: true }).boundingBox();
    expect.soft(count.x, place).toBeGreaterThanOrEqual(hand.x + hand.width);
  });
});

test('a card from the shoe flies over the other seats', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await resize(page, [1280, 800]);
  await openSave(page, seven('2D 3H', '4D', ''));
  await button(page, 'Hit').click();
  const hiddenAt = await page.locator('[data-seats] [data-card="4D"]').evaluate((card) => {
    for (const flight of card.getAnimations()) flight.finish();
    const neighbours = [...document.querySelectorAll('[data-seats] li:has([data-card="QS"])')];
    return neighbours.slice(0, 3).filter((seat) => {
      card.style.translate = 'none';
      const from = card.getBoundingClientRect();
      const to = seat.querySelector('[data-card="QS"]').getBoundingClientRect();
      card.style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
      return document.elementFromPoint(to.x + to.width / 2, to.y + to.height / 2) !== card;
    }).length;
  });
  expect(hiddenAt).toBe(0);
});

test('any number of players sit in even rows', async ({ page }) => {
  for (let count = 2; count <= NAMES.length; count++) {
    const players = NAMES.slice(0, count).map((name) => ({ name }));
    await openSave(page, saveOf('blackjack', { players }));
    await expect(page.locator('[data-seats] li')).toHaveCount(count);
    await atSizes(page, `${count} seats`, ALL_SIZES, async (place) => {
      await nextPaint(page);
      const tops = await page
        .locator('[data-seats] li')
        .evaluateAll((seats) => seats.map((seat) => seat.getBoundingClientRect().top));
      const rows = [...new Set(tops)].map((top) => tops.filter((each) => each === top).length);
      const [shortest, longest] = [Math.min(...rows), Math.max(...rows)];
      const isEven = longest - shortest <= (shortest === 1 ? 0 : 1);
      expect.soft(isEven, `${place}: ${rows.join(' + ')}`).toBe(true);
    });
  }
});

test('where not even the least cards fit, the seats scroll to the one that decides', async ({
  page,
}) => {
  await resize(page, SMALLEST);
  await openSave(page, { ...FULL_TABLE, moves: FULL_TABLE.moves.slice(0, -1) });
  await expect.poll(() => unreadableIndexes(page, '[data-seats] li:last-child')).toEqual([]);
});

test('names that begin alike, and computers, are told apart', async ({ page }) => {
  const people = NAMES.slice(0, 4).map((name) => ({
    name: `Maximiliane von Hohenzollern ${name}`,
  }));
  const computers = [1, 2, 3].map((number) => ({ name: `Computer ${number}`, bot: 'easy' }));
  await resize(page, [320, 568]);
  await openSave(page, saveOf('blackjack', { players: [...people, ...computers] }));
  const names = page.locator('[data-seats] li b');
  await expect(names).toHaveCount(7);
  // Across devices, a light ground marks one's own name.
  for (const part of await names.locator('*').all())
    await expect(part).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  // Each is drawn in the same spot, so two that are cut to the same text give the same picture.
  const pictures = new Set();
  for (const name of await names.all()) {
    await name.evaluate((element) => {
      const { width } = element.getBoundingClientRect();
      const place = { position: 'absolute', top: 0, left: 0, background: 'black' };
      Object.assign(element.style, place, { width: `${Math.floor(width)}px` });
    });
    pictures.add((await name.screenshot()).toString('base64'));
  }
  expect(pictures.size).toBe(7);
});
