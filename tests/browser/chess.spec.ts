import { saveOf, words } from '../support/games.ts';
import {
  answered,
  button,
  chooseFromMenu,
  downloaded,
  expect,
  openSave,
  prompt,
  test,
} from './app.ts';
import { storedSave } from './storage.ts';
import { drag, square, tapMoves } from './boards.ts';
import { expectToFit } from './inspection.ts';

const verdict = (page) => page.locator('main h2').first();

async function type(page, move) {
  await page.getByLabel('Type a move').fill(move);
  await page.keyboard.press('Enter');
  await answered(page);
}

test('a game to mate by click, drag, typing and keys, resumed after a reload @quick', async ({
  page,
}) => {
  await page.goto('./#/chess');
  await button(page, 'Start game').click();
  await tapMoves(page, 'f2f3');
  await drag(page, square(page, 'e7'), square(page, 'e5'));
  await page.reload();
  await type(page, 'g5');
  await expect(prompt(page)).toContainText('not a legal move');
  await type(page, 'g4');
  await square(page, 'd8').focus();
  for (const key of words(`Space ${'ArrowRight ArrowDown '.repeat(4)} Enter`))
    await page.keyboard.press(key);

  await expect(verdict(page)).toHaveText('Bob wins');
  await expect(square(page, 'e8')).toHaveAccessibleName(/crowned/);
  await expect(square(page, 'e1')).toHaveAccessibleName(/laid down/);
  await page.getByText('f3', { exact: true }).click();
  await expect(square(page, 'e7')).toHaveAccessibleName('e7, black pawn');
});

test('a promotion can be cancelled, and counts in the balance once made', async ({ page }) => {
  await openSave(page, saveOf('chess', { fen: '1r5k/P7/8/8/8/8/7p/K7 w - - 0 1' }));
  await tapMoves(page, 'a7b8');
  await page.keyboard.press('Escape');
  await expect(square(page, 'a7')).toHaveAccessibleName('a7, white pawn');
  await tapMoves(page, 'a7b8');
  await button(page, /^Knight$/).click();
  await expect(page.getByRole('region', { name: 'White' })).toContainText('+2');
  await expect(page.getByRole('img', { name: 'Taken: Rook' })).toBeVisible();
});

test('a draw is agreed, and a resignation is confirmed first', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  for (const name of ['Offer a draw', 'Alice offers', 'Accept']) await button(page, name).click();
  await expect(verdict(page)).toHaveText('It’s a draw');

  await button(page, 'Rematch').click();
  for (const name of ['Resign', 'Cancel', 'Resign', 'Bob resigns'])
    await button(page, name).click();
  await expect(prompt(page)).toContainText('White resigns. 0–1');
});

test('the clock survives a reload, and running out of time loses', async ({ page }) => {
  await page.clock.install();
  await openSave(page, saveOf('chess', { clock: { minutes: 5, increment: 0 } }));
  await tapMoves(page, 'e2e4');
  await page.clock.fastForward('02:00');
  await page.reload();
  await expect(page.getByRole('timer', { name: 'Bob' })).toHaveText(/^2:[45]\d$/);
  await button(page, 'Start the clock').click();
  await page.clock.fastForward('03:00');
  await expect(prompt(page)).toContainText('Black is out of time. 1–0');
  expect((await storedSave(page)).clocks).toEqual([300_000, 0]);
});

test('an export has the time left now, and setting the system time changes no clock', async ({
  page,
}) => {
  await page.clock.install();
  await openSave(page, saveOf('chess', { clock: { minutes: 5, increment: 0 } }));
  await tapMoves(page, 'e2e4');
  await page.clock.fastForward('01:00');
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await chooseFromMenu(page, 'Export');
  const { clocks } = JSON.parse(await downloaded(page, button(page, 'Download')));
  expect([clocks[0], Math.ceil(clocks[1] / 60_000)]).toEqual([300_000, 4]);
  await expect(page.getByRole('timer', { name: 'Bob', includeHidden: true })).toHaveText(/^3:/);
});

test('the editor says why a position is impossible, shows who is winning and starts a game', async ({
  page,
}) => {
  await page.goto('./#/chess');
  for (const name of ['Set up a position', 'Empty board']) await button(page, name).click();
  await button(page, /^white king$/).click();
  await square(page, 'e1').click();
  await expect(page.getByRole('alert')).toHaveText('The black king is missing.');
  for (const [piece, name] of [
    ['black king', 'e8'],
    ['white queen', 'a1'],
  ]) {
    await button(page, new RegExp(`^${piece}$`)).click();
    await square(page, name).click();
  }
  await page.getByLabel('Show who is winning').check();
  await expect(
    page.getByRole('img', { name: /White’s winning chances: (9\d|100)%/ }),
  ).toBeVisible();
  await button(page, 'Play from here').click();
  await expect(prompt(page)).toContainText('Your move as White');
  expect((await storedSave(page)).setup.fen).toBe('4k3/8/8/8/8/8/8/Q3K3 w - - 0 1');
});

test('the editor moves pieces first, and keeps its position, en passant and the counters', async ({
  page,
}) => {
  await page.goto('./#/chess');
  await button(page, 'Set up a position').click();
  await page.getByLabel('FEN').fill('4k3/8/8/3pP3/8/8/8/R3K3 w - d6 0 31');
  await tapMoves(page, 'a1b1');
  await button(page, 'Close').click();
  await button(page, 'Set up a position').click();
  await expect(page.getByLabel('FEN')).toHaveValue('4k3/8/8/3pP3/8/8/8/1R2K3 w - d6 0 31');
});

test('arrow keys step through a game, and a hint brings back the present', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  await tapMoves(page, 'e7e5');
  await page.keyboard.press('ArrowLeft');
  await expect(square(page, 'e7')).toHaveAccessibleName('e7, black pawn');
  await button(page, 'Hint').click();
  await expect(page.locator('[data-arrow]')).toBeVisible();
  await expect(square(page, 'e5')).toHaveAccessibleName('e5, black pawn');
});

test('the arrow keys walk the squares again once the board is reached by Tab', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, ['e4']));
  await tapMoves(page, 'e7e5');
  for (const key of words('ArrowLeft ArrowRight Tab ArrowLeft')) await page.keyboard.press(key);
  await expect(square(page, 'd2')).toBeFocused();
  await expect(square(page, 'e5')).toHaveAccessibleName('e5, black pawn');
});

test('a drag in an earlier position returns to the present, and makes no move', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('e4 e5')));
  await page.keyboard.press('Home');
  await drag(page, square(page, 'd2'), square(page, 'd4'));
  await expect(square(page, 'e5')).toHaveAccessibleName('e5, black pawn');
  await drag(page, square(page, 'g1'), square(page, 'f3'));
  await expect.poll(async () => (await storedSave(page)).moves).toEqual(words('e4 e5 Nf3'));
});

test('on a small phone, stepping back shows the moves around it, on a board of the same size', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openSave(page, saveOf('chess', {}, words('e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O')));
  const before = await square(page, 'h1').boundingBox();
  await page.keyboard.press('ArrowLeft');
  await page.getByText(/Ruy Lopez/).waitFor({ state: 'attached' });
  for (const move of words('Bxc6 dxc6 O-O'))
    await expect(button(page, move)).toBeInViewport({ ratio: 0.9 });
  expect(await square(page, 'h1').boundingBox()).toEqual(before);
});

test('stepping back closes the promotion picker', async ({ page }) => {
  await openSave(page, saveOf('chess', { fen: '7k/P7/8/8/8/8/8/K7 b - - 0 1' }, ['Kh7']));
  await tapMoves(page, 'a7a8');
  await expect(button(page, /^Queen$/)).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(square(page, 'h8')).toHaveAccessibleName('h8, black king');
  await expect(button(page, /^Queen$/)).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await expect(prompt(page)).toContainText('Your move as White');
});

test('a finished game opens on the analysis board', async ({ page }) => {
  await openSave(page, saveOf('chess', {}, words('f3 e5 g4 Qh4#')));
  await expect(verdict(page)).toHaveText('Bob wins');
  await button(page, 'Analysis board').click();
  await expect(page.getByRole('dialog')).toContainText('Qh4#');
});

test('an imported position can be played against the computer', async ({ page }) => {
  const fen = '4k3/4p3/8/8/8/8/8/Q3K3 b - - 0 1';
  await page.goto('./#/chess');
  await chooseFromMenu(page, 'Import');
  await page.getByRole('dialog').getByRole('textbox').fill(fen);
  await button(page.getByRole('dialog'), /^Open/).click();
  await button(page, 'Play the computer').click();
  await page.getByLabel('Opponent').selectOption({ index: 0 });
  await button(page, 'Play from here').click();
  await expect(button(page, 'Play the computer')).toBeHidden();
  await expect
    .poll(async () => (await storedSave(page)).setup)
    .toMatchObject({ fen, players: [{ bot: 'easy' }, { name: 'Alice' }] });
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a tapped piece slides to its square, and a dragged one is there already', async ({
    page,
  }) => {
    await openSave(page, saveOf('chess'));
    await page.evaluate(() => {
      window.slid = [];
      addEventListener('transitionend', ({ target }) => window.slid.push(target.dataset.on));
    });
    await drag(page, square(page, 'e2'), square(page, 'e4'));
    await tapMoves(page, 'e7e5');
    await page.waitForFunction(() => window.slid.includes('e5'));
    expect(await page.evaluate(() => window.slid)).not.toContain('e4');
    for (const name of ['e4', 'e5']) {
      const piece = await page.locator(`[data-on="${name}"]`).boundingBox();
      const { x, y } = await square(page, name).boundingBox();
      expect(Math.hypot(piece.x - x, piece.y - y)).toBeLessThan(1);
    }
  });
});

test('hints and takebacks can be switched off', async ({ page }) => {
  await page.goto('./#/chess');
  await page.getByText('Help', { exact: true }).click();
  for (const name of ['Hints', 'Takebacks']) await page.getByLabel(name).uncheck();
  await button(page, 'Start game').click();
  await tapMoves(page, 'e2e4');
  await expect(page.getByRole('button', { name: /Hint|Analysis/ })).toHaveCount(0);
  await button(page, 'Take back').click();
  await expect(prompt(page)).toContainText(/takebacks/i);
});

test.describe('on a small phone, in German', () => {
  test.use({ locale: 'de-DE', hasTouch: true, viewport: { width: 375, height: 553 } });

  test('the board keeps its size while a draw is offered and can be claimed', async ({ page }) => {
    const widthWith = async (moves) => {
      await openSave(page, saveOf('chess', {}, words(moves)));
      return (await square(page, 'a1').boundingBox()).width;
    };
    const usual = await widthWith('Nf3');
    expect(await widthWith(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(2)} offer`)).toBe(usual);
    await expectToFit(page, 'chess draw', [[375, 553]]);
  });

  test('the move list shows the mate', async ({ page }) => {
    const waiting =
      'a3 a6 b3 b6 c3 c6 h3 Ra7 a4 Rb7 Ra2 Rc7 Rb2 Rb7 Rc2 Ra7 Ra2 a5 Ra3 Ra6 Ra1 Ra8 Rh2 Na6 Rh1 Nb4 f3 e5 Ra3 Rb8 g4';
    await openSave(page, saveOf('chess', {}, words(waiting)));
    await tapMoves(page, 'd8h4');
    await expect(page.locator('main h2').first()).toContainText('Bob');
    await expect(page.getByText('Dh4#', { exact: true })).toBeInViewport({ ratio: 0.9 });
  });
});
