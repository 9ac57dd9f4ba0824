import { DECK } from '../../machines/core/cards.ts';
import { saveOf, words } from '../support/games.ts';
import { button, expect, nextPaint, openSave, test } from './app.ts';
import { column, handCard, openUncovered, tapMoves } from './boards.ts';
import { expectAccessible } from './inspection.ts';
import { storedSave } from './storage.ts';

/** Runs in the page. A mark is gone too soon for a busy machine, so each is noted as it comes. */
function noteMarks() {
  const seen = new Set();
  window.marks = [];
  new MutationObserver(() => {
    for (const mark of document.querySelectorAll('[data-highlight], [data-confetti]')) {
      if (seen.has(mark)) continue;
      seen.add(mark);
      const stage = document.querySelector('[data-stage]').getBoundingClientRect();
      const isBeside = mark.getBoundingClientRect().left >= stage.right;
      if (mark.matches('[data-confetti]')) window.marks.push('confetti');
      else window.marks.push(isBeside ? mark.textContent : 'a ribbon on the board');
    }
  }).observe(document, { childList: true, subtree: true });
}

test.beforeEach(({ page }) => page.addInitScript(noteMarks));

const marks = (page) => page.evaluate('marks.toSorted()');
const pictures = (page) => page.locator('[data-pictures] figure');

test('on the smallest phone, “Who starts?” shows how two long names differ', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  const names = ['Maximiliane von Hohenfels', 'Maximiliane von Hohenau'];
  for (const [seat, name] of names.entries()) await page.getByRole('textbox').nth(seat).fill(name);
  const discs = page.getByRole('group', { name: 'Who starts?' }).locator('[data-avatar]');
  await expect(discs.first()).toHaveAttribute('data-avatar', 'Mf');
  await expect(discs.last()).toHaveAttribute('data-avatar', 'Ma');
  await page.getByRole('radio', { name: 'Maximiliane…au' }).check();
  await expectAccessible(page, 'long names');
});

test('namesakes keep their numbers in the save, and an invisible name gets the default', async ({
  page,
}) => {
  await page.goto('./#/blackjack');
  await page.getByRole('radio', { name: '3' }).check();
  for (const [seat, name] of ['Alex', 'Alex', '\u200B'].entries())
    await page.getByRole('textbox').nth(seat).fill(name);
  await button(page, 'Start game').click();
  await button(page, /^Bet/).click();
  await expect(page.getByRole('log')).toContainText('Alex 1 bets');
  const { players } = (await storedSave(page)).setup;
  expect(players.map(({ name }) => name)).toEqual(['Alex 1', 'Alex 2', 'Carol']);
});

test('the chess log pictures what stands out and the latest move, and has all sentences', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('e4 d5 exd5 Nf6 Bb5+ Bd7')));
  await expect(pictures(page)).toHaveText([/Alice starts/, /2.*d5/, /3.*b5Check/, /3.*d7/]);
  const sentences = page.getByRole('log').locator('p');
  await expect(sentences).toHaveCount(7);
  await expect(sentences.last()).not.toBeInViewport();
  await button(page, 'In full sentences').click();
  await expect(sentences.last()).toBeInViewport({ ratio: 1 });
  await expect(pictures(page)).toHaveCount(0);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a mate and the win are marked beside the board, and not again after a reload', async ({
    page,
  }) => {
    await openSave(page, saveOf('chess', {}, words('f3 e5 g4')));
    await tapMoves(page, 'd8h4');
    await expect.poll(() => marks(page)).toEqual(['Checkmate!', 'confetti']);
    await expect(page.locator('[data-confetti]')).toHaveCount(0);

    await page.reload();
    await expect(page.getByRole('heading', { name: 'Bob wins' })).toBeVisible();
    await nextPaint(page);
    expect(await marks(page)).toEqual([]);
  });
});

test('a blackjack is marked for a moment, also with reduced motion', async ({ page }) => {
  const setup = { players: [{ name: 'Alice' }], cards: words('AS 9D KS 8D') };
  await openSave(page, saveOf('blackjack', setup));
  await button(page, /^Bet/).click();
  await expect.poll(() => marks(page)).toEqual(['Blackjack!']);
  await expect(page.locator('[data-highlight]')).toHaveCount(0);
});

test('a combine of two kings is marked', async ({ page }) => {
  // The first card is Alice's, and the fifteenth lies open on column 1.
  const others = DECK.filter((card) => card !== 'KH' && card !== 'KS');
  const deck = ['KH', ...others.toSpliced(13, 0, 'KS')];
  await openUncovered(page, saveOf('kartentreppe', { deck }));
  await handCard(page, 'KH').click();
  await column(page, 1).click();
  await expect.poll(() => marks(page)).toEqual(['40 in one go!']);
});
