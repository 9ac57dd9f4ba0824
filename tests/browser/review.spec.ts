import { parsePgn } from 'chessops/pgn';
import { saveOf, words } from '../support/games.ts';
import { button, chooseFromMenu, downloaded, expect, openSave, prompt, test } from './app.ts';
import { cardsInPage, square, tapMoves } from './boards.ts';
import { alternate, pair, test as acrossDevices } from './devices.ts';
import { FOOLS_MATE, SHORTEST_GAME } from './saves.ts';
import { storedSave, storedTexts } from './storage.ts';

const SCHOLARS_MATE = saveOf('chess', {}, words('e4 e5 Qh5 Ke7 takeback Nc6 Bc4 Nf6 Qxf7#'));
const moves = (page) => page.getByLabel('Moves', { exact: true });
const verdict = (page) => page.locator('main output').last();

async function review(page, save) {
  await openSave(page, save, '/replay');
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 90_000 });
}

test('a blunder is marked, shown on the board, tried again and exported', async ({ page }) => {
  await review(page, SCHOLARS_MATE);
  await button(moves(page), /Nf6/).click();
  await expect(prompt(page)).toContainText('Step 5 of 7');
  await expect(verdict(page)).toContainText(/Blunder Bob: .*Nf6.*Winning chances −\d+%/);
  await expect(page.locator('[data-arrow]')).toBeVisible();

  await button(page, 'Try again').click();
  await expect(page.locator('[data-arrow]')).toBeHidden();
  await tapMoves(page, 'a7a6');
  await expect(verdict(page)).toContainText('Try another');
  await tapMoves(page, 'g7g6');
  await expect(verdict(page)).toContainText('best');

  await chooseFromMenu(page, 'Export');
  const annotated = page.getByRole('group', { name: 'PGN with the review' });
  const [game] = parsePgn(await downloaded(page, button(annotated, 'Download')));
  const blunder = [...game.moves.mainline()].find(({ san }) => san === 'Nf6');
  expect(blunder).toMatchObject({ nags: [4], comments: [expect.stringMatching(/Better/)] });
});

for (const save of [SCHOLARS_MATE, SHORTEST_GAME]) {
  test(`a game of ${save.game} gets the same verdicts twice`, async ({ page }) => {
    const told = async () => {
      await review(page, save);
      return [await page.getByRole('table').textContent(), await moves(page).textContent()];
    };
    const first = await told();
    expect(first[0]).toMatch(/Alice\d+%.*Bob\d+%/);
    expect(await told()).toEqual(first);
  });
}

test('a Blackjack mistake costs chips, and people’s come before the computer’s', async ({
  page,
}) => {
  // The easy computer hits its 13 against a six, and Alice stands on 11.
  const players = [{ name: 'Computer', bot: 'easy' }, { name: 'Alice' }];
  const cards = words('TD 6H 6C 3D 5H TC 8S 9S');
  await review(
    page,
    saveOf('blackjack', { players, cards }, ['bet 10', 'bet 100', 'hit', 'stand', 'quit']),
  );
  await button(page, 'Next mistake').click();
  await expect(verdict(page)).toContainText(
    /Blunder Alice: Stand\. Costs \d\d[.\d]* chips on average\. Better: Double/,
  );
  await expect(page.locator('[data-hinted]')).toHaveText('Double');
  await button(page, 'Next mistake').click();
  await expect(verdict(page)).toContainText('Computer: Hit');
});

/** Stands on 11 against a six in three rounds, with the highest bet in the second. */
const THREE_MISTAKES = saveOf(
  'blackjack',
  {
    players: [{ name: 'Alice' }],
    rules: { decks: 2, penetration: 0.5 },
    cards: words('6H 6C 5H TC 2S 6D 6S 5D TD 2H 7H 6H 4H TS 2D'),
  },
  ['bet 10', 'stand', 'again', 'bet 100', 'stand', 'again', 'bet 10', 'stand', 'quit'],
);

test('the review leads to the costliest mistake and the next, and says what its marks mean', async ({
  page,
}) => {
  await review(page, THREE_MISTAKES);
  await expect(page.getByRole('definition').last()).toHaveText('20% or more');
  await button(page, 'Costliest mistake').click();
  await expect(prompt(page)).toContainText('Step 4 of 9');
  for (const key of words('ArrowRight ArrowRight')) await page.keyboard.press(key);
  await button(page, 'Next mistake').click();
  await expect(prompt(page)).toContainText('Step 7 of 9');
});

async function bottomSide(page) {
  const [white, black] = await Promise.all(
    words('e1 e8').map((name) => square(page, name).boundingBox()),
  );
  return white.y > black.y ? 'white' : 'black';
}

test('a player who had Black sits at the bottom, and a reload keeps the step and the verdicts', async ({
  page,
}) => {
  const players = [{ name: 'Computer', bot: 'easy' }, { name: 'Bob' }];
  await review(page, { ...FOOLS_MATE, setup: { players } });
  expect(await bottomSide(page)).toBe('black');
  await button(moves(page), /g4/).click();
  // With no engine, no verdict can be made anew.
  await page.route('**/stockfish/**', (route) => route.abort());
  await page.reload();
  await expect(prompt(page)).toContainText('Step 2 of 4');
  await expect(verdict(page)).toContainText('Blunder Computer');
});

acrossDevices(
  'at a table, a review is seen from one’s seat and outlasts a reload',
  async ({ device }) => {
    const { ann, ben } = await pair(device, 'chess');
    await alternate([ann, ben], 'f2f3 e7e5 g2g4 d8h4');
    await button(ben, 'Review').click();
    await button(ben, 'One move forward').click();
    await ben.reload();
    await expect(prompt(ben)).toContainText('Step 1 of 4');
    expect(await bottomSide(ben)).toBe('black');

    await ben.goBack();
    await button(ben, 'Rematch').waitFor();
    await ben.reload();
    await button(ben, 'Rematch').waitFor();

    await ben.goto('./#/saved');
    await ben.evaluate('localStorage.clear()');
    await ben.reload();
    await ben.getByRole('link', { name: /Ben wins/ }).click();
    await button(ben, 'Review').click();
    await expect(prompt(ben)).toContainText(/Step \d of 4/);
    expect(await bottomSide(ben)).toBe('black');
  },
);

test('the evaluation bar sees a repetition coming', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('spieltisch.setting.chess.evaluation', 'true'),
  );
  const fen = '6k1/5pp1/7p/8/8/8/1Q3PPP/6K1 w - - 0 1';
  await openSave(page, saveOf('chess', { fen }, words('Qb3 Kh7 Qb2 Kg8 Qb3 Kh7')));
  const bar = page.getByRole('img', { name: /chances/ });
  await expect(bar).toHaveAccessibleName(/\b(9\d|100)%/);
  await tapMoves(page, 'b3b2');
  await expect(bar).toHaveAccessibleName(/\b50%/);
});

test('a replay shows all cards, and a game from any step leaves the old one as it was', async ({
  page,
}) => {
  await openSave(page, SHORTEST_GAME, '/replay');
  expect((await cardsInPage(page)).length).toBeGreaterThanOrEqual(25);
  for (const key of words('End ArrowLeft')) await page.keyboard.press(key);
  await expect(prompt(page)).toContainText('Step 14 of 15');
  await button(page, 'Play from here').click();
  await page.locator('[data-cover]').waitFor();
  expect((await storedSave(page)).moves).toEqual(SHORTEST_GAME.moves.slice(0, -1));
  const stored = Object.values(await page.evaluate(storedTexts)).map(
    (text) => JSON.parse(text).moves,
  );
  expect(stored).toContainEqual(SHORTEST_GAME.moves);
});

test('the analysis board names the opening, shows lines and keeps a variation', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('e4 e5 Nf3 Nc6 Bb5')));
  await button(page, 'Analysis board').click();
  const board = page.getByRole('dialog');
  await expect(board).toContainText('Ruy Lopez');
  await expect(board.getByLabel('The engine’s best lines').getByRole('button')).toHaveCount(3);
  await button(board, 'One move back').click();
  for (const name of words('f1 c4 f8 c5')) await square(board, name).click();
  await expect(board).toContainText('Italian Game');

  await page.reload();
  await button(page, 'Analysis board').click();
  expect(await downloaded(page, button(board, 'Download as PGN'))).toContain(
    '3. Bb5 ( 3. Bc4 Bc5 ) *',
  );
  expect((await storedSave(page)).moves).toHaveLength(5);
});

test('an analysis outlasts a further move of its game, and asks before a line goes', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', {}, words('e4 e5')));
  await button(page, 'Analysis board').click();
  const board = page.getByRole('dialog', { name: 'Analysis board' });
  for (const name of words('f2 f4 e5 f4')) await square(board, name).click();
  await button(board, 'Close').click();
  for (const name of words('g1 f3')) await square(page, name).click();
  await expect.poll(async () => (await storedSave(page)).moves).toHaveLength(3);

  await button(page, 'Analysis board').click();
  const exported = () => downloaded(page, button(board, 'Download as PGN'));
  expect(await exported()).toContain('2. Nf3 ( 2. f4 exf4 ) *');
  await button(board, /^2\.\s?f4$/).click();
  await button(board, 'Delete this move and all after it').click();
  await button(page, /^Delete$/).click();
  expect(await exported()).toContain('2. Nf3 *');
});

test('an analysis of no game stays out of the next game’s, and goes on from the start screen', async ({
  page,
}) => {
  await page.goto('./#/chess');
  const board = page.getByRole('dialog', { name: 'Analysis board' });
  const exported = () => downloaded(page, button(board, 'Download as PGN'));
  await button(page, /^Analysis board$/).click();
  for (const name of words('e2 e4 e7 e5 d1 h5')) await square(board, name).click();
  await button(board, 'Close').click();

  await openSave(page, saveOf('chess', {}, words('e4 e5')));
  await button(page, 'Analysis board').click();
  expect(await exported()).toContain('1. e4 e5 *');
  await button(board, 'Close').click();

  await page.goto('./#/chess');
  await button(page, /^Analysis board$/).click();
  expect(await exported()).toContain('1. e4 e5 2. Qh5 *');
});

test('the analysis board asks for a promotion once, and Escape drops only that', async ({
  page,
}) => {
  await openSave(page, saveOf('chess', { fen: '7k/P7/8/8/8/8/8/K7 w - - 0 1' }));
  await button(page, 'Analysis board').click();
  const board = page.getByRole('dialog');
  const queen = button(board, /^queen$/i);
  for (const name of words('a7 a8')) await square(board, name).click();
  await expect(queen).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(queen).toBeHidden();
  for (const name of words('a7 a8')) await square(board, name).click();
  await queen.click();
  await button(board, 'One move back').click();
  await expect(square(board, 'a7')).toHaveAccessibleName(/pawn/);
  await expect(queen).toBeHidden();
});

test('an imported game shows its comments', async ({ page }) => {
  const imported = {
    plies: 2,
    result: '1-0',
    notes: [[1, '! {[%clk 0:03:00] Best by $10 test} (1. d4)']],
  };
  await openSave(page, saveOf('chess', { imported }, ['e4', 'e5']), '/replay');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByLabel('About this position')).toHaveText('! Best by $10 test (1. d4)');
  await button(page, 'Analysis board').click();
  await expect(page.getByRole('dialog').locator('q')).toHaveText('Best by $10 test');
});
