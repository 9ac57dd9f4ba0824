import { saveOf, words } from '../support/games.ts';
import { againstComputers, BOBS_MOON, holding, playedUntil } from '../support/hearts.ts';
import {
  answered,
  button,
  expect,
  openSave,
  pauseClock,
  prompt,
  stallComputers,
  test,
} from './app.ts';
import { cardsInPage, cover, drag, handCard } from './boards.ts';
import { unreadableIndexes } from './indexes.ts';
import { atSizes, expectNoFaults } from './inspection.ts';
import { SIZES, SMALL_SIZES } from './layout.ts';

const INDEX = { position: { x: 8, y: 20 } };
const ownTurn = (page) => page.locator('[data-takes-moves]').waitFor();
const trick = (page) => page.getByRole('list', { name: 'The trick' }).getByRole('img');
const cardsOf = (locator) =>
  locator.locator('[data-card]').evaluateAll((all) => all.map(({ dataset }) => dataset.card));

async function choose(page, cards) {
  for (const card of words(cards)) await handCard(page, card).click(INDEX);
  await page.locator('[data-confirm]').click();
  await answered(page);
}

test('one person is playing in two taps, passes, and sees which cards came @quick', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Hearts' }).click();
  await button(page, 'Against 3 computers').click();
  await expect(prompt(page)).toContainText('Choose three cards for Computer 1.');
  const dealt = await cardsOf(page.locator('[data-held]'));
  await choose(page, dealt.slice(0, 2).join(' '));
  await expect(prompt(page)).toContainText('Choose three cards first.');
  await page.waitForTimeout(500);
  await choose(page, dealt[2]);

  const fresh = page.locator('[data-held]', { hasText: 'new' });
  await expect(fresh).toHaveCount(3);
  const hand = await cardsOf(page.locator('[data-held]'));
  expect(hand.filter((card) => !dealt.includes(card))).toEqual(await cardsOf(fresh));
  expect(hand.filter((card) => dealt.includes(card))).toEqual(dealt.slice(3));
});

test('a card that may not be played says why, and a full trick stays and can be looked at again', async ({
  page,
}) => {
  const save = holding(BOBS_MOON.hands, '2C KC 3C 4C  QC 5C 6C', { players: againstComputers(4) });
  await openSave(page, save);
  await ownTurn(page);
  await handCard(page, 'QH').click(INDEX);
  await expect(prompt(page)).toContainText('You must follow suit.');
  await page.clock.install();
  await pauseClock(page);
  await drag(page, handCard(page, 'TC'), page.locator('[data-drop="middle"]'));
  await page.clock.runFor(1000);
  await expect(trick(page)).toHaveCount(4);
  await expect(prompt(page)).toContainText('Bob: Takes the trick.');
  await page.clock.resume();
  await ownTurn(page);
  await button(page, 'Last trick').click();
  expect(await cardsOf(page.getByRole('dialog'))).toEqual(words('QC 5C 6C TC'));
});

test('the score sheet follows a hand, and marks the moon', async ({ page }) => {
  const plays = `${BOBS_MOON.toLastChance} 2H AC TH JS`;
  await openSave(page, holding(BOBS_MOON.hands, plays, { players: againstComputers(4) }));
  await ownTurn(page);
  await choose(page, 'QH');
  const sheet = page.getByRole('dialog', { name: 'Score sheet' });
  await expect(sheet.locator('tfoot td')).toHaveText(['26', '0', '26', '26']);
  await expect(sheet.getByRole('img', { name: 'Shot the moon!' })).toBeVisible();
  await expect(page.locator('[data-held]')).toHaveCount(0);
  await expect(button(sheet, 'On to the next hand')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-held]').first()).toBeFocused();
  await expect(prompt(page)).toContainText('Choose three cards for Dave.');
});

test('at one screen, nobody sees what another has passed', async ({ page }) => {
  await openSave(page, { ...holding(BOBS_MOON.hands), moves: [] });
  await cover(page).getByRole('button').click();
  await choose(page, 'KC QC JC');
  await expect(cover(page)).toContainText('Bob');
  expect(await cardsInPage(page)).toEqual([]);
  await cover(page).getByRole('button').click();
  await expect(page.locator('[data-held]')).toHaveCount(13);
  expect(await page.content()).not.toMatch(/"[KQJ]C"|(King|Queen|Jack) of Clubs/);
});

for (const count of [3, 4, 5]) {
  test(`every index of a full hand and a trick for ${count} can be read at every size`, async ({
    page,
  }) => {
    const isLast = ({ mover, trick: plays, tricks, passBy }) =>
      passBy !== 0 && mover === 0 && tricks.length === 0 && plays.length === count - 1;
    await openSave(
      page,
      playedUntil({ players: againstComputers(count), target: 1000 }, isLast).toSave(),
    );
    await ownTurn(page);
    await atSizes(page, `Hearts for ${count}`, [...SMALL_SIZES, ...SIZES], (place) =>
      expectNoFaults(() => unreadableIndexes(page), place),
    );
  });
}

test('giving up against computers leads to the result, in last place', async ({ page }) => {
  await openSave(page, holding(BOBS_MOON.hands, '', { players: againstComputers(4), target: 30 }));
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Alice resigns').click();
  await expect(page.locator('tfoot td').first()).toContainText('4.');
  await expect(page.locator('tfoot td').first().getByRole('img')).toBeVisible();
});

test('a player who is to pass is told so while a computer before them chooses', async ({
  page,
  context,
}) => {
  await stallComputers(context);
  await openSave(page, saveOf('hearts', { players: againstComputers(5).toReversed() }));
  await expect(prompt(page)).toContainText('Alice: Choose three cards');
});
