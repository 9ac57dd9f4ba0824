import { attending } from '../server/client.ts';
import { longBlackjack, longChess } from '../server/long-tables.ts';
import { expect } from './app.ts';
import { button } from './app.ts';
import { test, turnOf } from './devices.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Notes a page's requests for older log, and holds them back until they are let through. */
async function gateOn(page) {
  const gate = { asked: 0, attended: 0, isOpen: false, held: [] };
  await page.routeWebSocket(/socket\.io/, (near) => {
    const far = near.connectToServer();
    far.onMessage((message) => {
      gate.attended += Number(String(message).includes('"tail"'));
      near.send(message);
    });
    near.onMessage((message) => {
      const isForLog = String(message).includes('["log"');
      gate.asked += Number(isForLog);
      if (isForLog && !gate.isOpen) gate.held.push(() => far.send(message));
      else far.send(message);
    });
  });
  gate.open = () => {
    gate.isOpen = true;
    for (const send of gate.held.splice(0)) send();
  };
  return gate;
}

test('Blackjack fetches older log for its reader and its end screen, and keeps it over a restart', async ({
  device,
  server,
}) => {
  const { table, token, client } = await longBlackjack(server, 50);
  client.close();
  const page = await device(DESKTOP);
  const gate = await gateOn(page);
  await page.goto(`./#/my-seat-keep-private/${table}/${token}`);
  await turnOf(page);
  expect(gate.asked).toBe(0);

  await button(page, 'In full sentences').click();
  const scroller = page.locator('[data-scrolls]:has([role="log"])');
  const loading = page.getByText('Loading earlier moves…');
  await expect(async () => {
    await scroller.evaluate((area) => area.scrollTo(0, -area.scrollHeight));
    await expect(loading).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  const lines = page.locator('[role="log"] p');
  const count = await lines.count();
  const heightOfFirst = () =>
    page.evaluate(
      (back) =>
        [...document.querySelectorAll('[role="log"] p')].at(-back).getBoundingClientRect().y,
      count,
    );
  const before = await heightOfFirst();
  gate.open();
  await expect(loading).toBeHidden();
  expect(await lines.count()).toBeGreaterThan(count);
  expect(await heightOfFirst()).toBeCloseTo(before, 0);

  const { asked, attended } = gate;
  await server.restart();
  await expect.poll(() => gate.attended).toBeGreaterThan(attended);
  const again = await attending(server, { table, token });
  await again.play('leave');
  again.close();
  await expect(page.getByText('50 rounds were played.').first()).toBeVisible();
  expect(gate.asked).toBe(asked);
});

test('chess can be played while its moves are fetched, and a typed move outlasts their arrival', async ({
  device,
  server,
}) => {
  const { table, tokens, clients } = await longChess(server, 120);
  const [{ status }] = clients;
  const page = await device(DESKTOP);
  const gate = await gateOn(page);
  await page.goto(`./#/my-seat-keep-private/${table}/${tokens[0]}`);
  await turnOf(page);
  const field = page.getByRole('textbox');
  await field.fill(status.legal[0]);
  await field.press('Enter');
  await clients[1].until(({ version }) => version === 121);
  await expect(field).toHaveValue('');
  await field.fill('Zz9');
  await field.press('Enter');
  await expect(page.getByText('Loading earlier moves…')).toBeVisible();

  gate.open();
  await expect(page.locator('button[aria-current="true"]')).toHaveText(status.legal[0]);
  await expect(field).toHaveValue('Zz9');
  await field.blur();
  await page.keyboard.press('Home');
  await expect(page.locator('[data-drop="e2"]')).toHaveAccessibleName(/white pawn/i);
  for (const client of clients) client.close();
});
