import { saveOf } from '../support/games.ts';
import { button, expect, openSave, prompt, stallComputers, test, WORKER } from './app.ts';
import { storedSave } from './storage.ts';
import { tapMoves } from './boards.ts';

const players = [{ name: 'Alice' }, { name: 'Computer', bot: 'easy' }];

function beginWorkersWith(context, code) {
  return context.route(WORKER, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/javascript', body: code + script });
  });
}

test('one person plays Kartentreppe with no cover, and gets a hint', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('Player 2: played by').selectOption({ label: 'Computer, hard' });
  await page.getByRole('radio', { name: 'Computer' }).check();
  await button(page, 'Start game').click();
  await expect(prompt(page)).toContainText('Alice:');
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/Winning chances: \d+%/);
  await expect(page.locator('[data-hinted]').first()).toBeVisible();
});

for (const [rook, castling] of [
  ['h1', 'O-O'],
  ['a1', 'O-O-O'],
]) {
  test(`a premove by the king onto ${rook} castles`, async ({ page, context }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route(WORKER, (route) => released.then(() => route.continue()));
    await openSave(page, saveOf('chess', { players, fen: 'k7/p7/8/8/8/8/P7/R3K2R b KQ - 0 1' }));
    await tapMoves(page, `e1${rook}`);
    await expect(page.locator('[data-premove]')).toHaveCount(2);
    release();
    await expect
      .poll(async () => (await storedSave(page)).moves[1])
      .toMatch(new RegExp(`^${castling}\\+?$`));
  });
}

test('a worker that fails gives a message and a retry', async ({ page, context }) => {
  await context.route(WORKER, (route) => route.abort(), { times: 1 });
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await button(page, 'Try again').click();
  await expect.poll(async () => (await storedSave(page)).moves.length).toBe(2);
});

for (const [trouble, answer] of Object.entries({
  missing: { status: 404 },
  damaged: { body: 'no wasm' },
})) {
  test(`an engine whose wasm file is ${trouble} gives a message at once, and a retry`, async ({
    page,
    context,
  }) => {
    let isBroken = true;
    await context.route(/stockfish\.wasm$/, (route) =>
      isBroken ? route.fulfill(answer) : route.continue(),
    );
    // No time-out can help: the worker that waits for the engine has lost its timers.
    await beginWorkersWith(context, 'self.setTimeout = () => 0;');
    await openSave(page, saveOf('chess', { players }));
    await tapMoves(page, 'e2e4');
    await expect(page.getByRole('alert')).toContainText('did not answer');
    isBroken = false;
    await button(page, 'Try again').click();
    await expect.poll(async () => (await storedSave(page)).moves.length).toBe(2);
  });
}

test('the engine runs where starting a worker in a worker would hang', async ({
  page,
  context,
}) => {
  await beginWorkersWith(context, 'self.Worker = function () { for (;;); };');
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await expect.poll(async () => (await storedSave(page)).moves.length).toBe(2);
});

test('an engine ends with the worker that it failed', async ({ page, context }) => {
  await context.route(/stockfish\.wasm$/, (route) => route.fulfill({ status: 404 }));
  const started = [];
  page.on('worker', (worker) => started.push(worker.url()));
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await expect(page.getByRole('alert')).toContainText('did not answer');
  expect(started).toContainEqual(expect.stringContaining('stockfish'));
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a worker that hangs is given up on', async ({ page, context }) => {
  await stallComputers(context);
  await page.clock.install();
  await openSave(page, saveOf('chess', { players }));
  await tapMoves(page, 'e2e4');
  await expect(prompt(page)).toContainText('Thinking');
  await page.clock.fastForward('00:31');
  await expect(page.getByRole('alert')).toContainText('did not answer');
});
