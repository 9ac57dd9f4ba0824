import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { BIN, environment } from '../cli/run.ts';
import { button, chooseFromMenu, expect } from './app.ts';
import { alternate, invite, join, test, turnOf } from './devices.ts';
import { storedTexts } from './storage.ts';

const AS_TERMINAL = 'data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true';
const piece = (page, name) => page.locator(`[data-on="${name}"]`);

function terminalAt(link, home) {
  const args = ['--import', AS_TERMINAL, BIN, 'join', link];
  const child = spawn(process.execPath, args, { env: environment(home) });
  let unread = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (unread += text));
  return {
    child,
    ended: once(child, 'close'),
    async answer(pattern, line) {
      await expect.poll(() => unread).toMatch(pattern);
      unread = '';
      child.stdin.write(`${line}\n`);
    },
  };
}

test('a browser, a terminal and a spectator stay together over a restart, a closed tab and a rematch', async ({
  device,
  server,
}, testInfo) => {
  const [firstTab, watcher] = [await device(), await device()];
  const hash = await invite(firstTab, 'chess', ['Ann', null]);
  await watcher.goto(`./${hash}`);
  await watcher.getByLabel('Your name').waitFor();
  const ben = terminalAt(server.url + hash, testInfo.outputPath());
  try {
    await ben.answer(/Your name/, 'Ben');
    await expect(watcher.getByRole('alert')).toContainText('Want to play in the next game?');
    await alternate([firstTab], 'f2f3');
    await ben.answer(/Ben> /, 'e5');
    await expect(piece(firstTab, 'e5')).toBeVisible();

    const ann = await firstTab.context().newPage();
    await firstTab.close();
    await server.restart();
    await ann.goto(`./${hash}`);
    await alternate([ann], 'g2g4');
    await ben.answer(/Connected again[^]*Ben> |Ben> [^]*Connected again/, 'Qh4');
    await button(ann, 'Rematch').click();
    await ben.answer(/asks for a rematch/, 'yes');

    await ben.answer(/Ben> /, 'd4');
    await expect(piece(watcher, 'd4')).toBeVisible();
    await turnOf(ann);
    await chooseFromMenu(ann, 'Live statechart');
    await button(ann, /^Chart$/).click();
    await ann.getByLabel('Chart', { exact: true }).selectOption('visit');
    await expect(ann.locator('[data-leaf]')).toHaveText('attending.inGame.playing');
    await button(ann, /^Board$/).click();
    await ben.answer(/waiting for Ann/, 'giveup');
    await expect(ann.locator('[data-leaf]')).toHaveText('attending.inGame.over.betweenGames');
    await ben.answer(/Ann wins/, 'exit');
    expect((await ben.ended)[0]).toBe(0);
    const saved = async (page) => Object.keys(await page.evaluate(storedTexts)).length;
    expect([await saved(ann), await saved(watcher)]).toEqual([2, 0]);
  } finally {
    ben.child.kill('SIGKILL');
  }
});

test('a limit is shown in the server’s words, and then passes with no tap', async ({ device }) => {
  const [ann, ben] = [await device(), await device()];
  const error = { code: 'tooFast', message: 'Try again in 5 seconds.', retryAfterMs: 5000 };
  const limited = new Set(['attend', 'play']);
  await ann.clock.install();
  await ann.routeWebSocket(/socket\.io/, (page) => {
    const real = page.connectToServer();
    page.onMessage((packet) => {
      // In Socket.IO's framing, 42 begins a request and 43 its answer.
      const [, number, request] = /^42(\d+)\["(\w+)"/.exec(packet) ?? [];
      if (limited.delete(request)) page.send(`43${number}${JSON.stringify([{ error }])}`);
      else real.send(packet);
    });
  });
  const hash = await invite(ann, 'chess', ['Ann', null]);
  await expect(ann.getByRole('alert')).toContainText(error.message);
  await ann.clock.fastForward(error.retryAfterMs);
  await join(ben, hash, 'Ben');
  await turnOf(ann);
  for (const name of ['e2', 'e4']) await ann.locator(`[data-drop="${name}"]`).click();
  await expect(ann.getByText(error.message)).toBeVisible();
  await ann.clock.fastForward(error.retryAfterMs);
  await expect(piece(ben, 'e4')).toBeVisible();
  await expect(ann.getByText(error.message)).toBeHidden();
});
