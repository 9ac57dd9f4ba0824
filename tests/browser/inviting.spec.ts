import { Client, DUEL } from '../server/client.ts';
import { button, expect } from './app.ts';
import { invite, join, test } from './devices.ts';
import { HOST } from './playwright.config.ts';

test.describe('inviting', () => {
  test('gives a link that can be copied over plain http, and a code that can be typed', async ({
    device,
  }) => {
    const [ann, ben] = [await device(), await device()];
    await invite(ann, 'chess', ['<b>Ann</b>', null], async () => {
      await ann.getByLabel('Clock').selectOption('5 + 3');
      await ann.getByLabel('Pace').selectOption('Live, waits 15 s');
    });
    expect(await ann.evaluate('isSecureContext')).toBe(false);
    await expect(ann.getByLabel('Invitation link')).toHaveValue(ann.url());
    await button(ann, 'Copy link').click();
    const code = await ann.getByText(/^\w{5}-\w{5}$/).textContent();
    await ann.goto('./#/table');
    await ann.getByLabel('Code').press('Control+V');
    await expect(ann.getByLabel('Code')).toHaveValue(
      new RegExp(`^http://${HOST}.*${code.replace('-', '')}$`),
    );

    await ben.goto('./');
    await ben.getByRole('link', { name: 'Enter a code' }).click();
    await ben.getByLabel('Code').fill('AAAAA');
    await ben.keyboard.press('Enter');
    await expect(ben.getByRole('alert')).toContainText('ten letters');
    await ben.getByLabel('Code').fill(` ${code.toLowerCase().replace('-', ' ')} `);
    await ben.keyboard.press('Enter');
    await expect(ben.getByRole('heading', { level: 2 })).toHaveText(
      '<b>Ann</b> invites you to Chess',
    );
    await expect(ben.getByRole('listitem')).toHaveText([
      '5 min + 3 s',
      'White: <b>Ann</b>',
      'No hints',
      'Waits 15 s for a player',
    ]);
  });

  test('shows a set-up position and the other unusual terms', async ({ device, server }) => {
    const creator = await Client.connect(server);
    const setup = { ...DUEL, takebacks: false, fen: '4k3/8/8/8/8/8/8/Q3K3 b - - 0 1' };
    const { table } = await creator.ask('create', { game: 'chess', setup });
    creator.close();
    const ben = await device();
    await ben.goto(`./#/table/${table}`);
    await expect(ben.getByRole('listitem')).toContainText([
      'Black moves first',
      'No takebacks',
      'Waits 30 s',
    ]);
    await expect(ben.getByRole('img', { name: /a1 white queen/ })).toBeVisible();
  });

  test('copies the link where the share sheet is refused, and says so', async ({ device }) => {
    const ann = await device();
    await ann.addInitScript(() => {
      navigator.share = () => Promise.reject(new DOMException('planted', window.rejection));
    });
    await invite(ann, 'chess', ['Ann', null]);
    await ann.evaluate('rejection = "AbortError"');
    await button(ann, 'Share').click();
    await expect(button(ann, 'Copy link')).toBeVisible();
    await ann.evaluate('rejection = "NotAllowedError"');
    await button(ann, 'Share').click();
    await expect(ann.getByText('did not allow sharing, so the link was copied')).toBeVisible();
  });

  test('on a dead line, says that it waits and then that it failed', async ({ device }) => {
    const ann = await device();
    await ann.clock.install();
    await ann.goto('./#/chess');
    await button(ann, 'Invite a friend').click();
    await ann.getByText('Allow hints').waitFor();
    ann.network.hold();
    await ann.locator('[type="submit"]').click();
    await expect(ann.getByRole('alert')).toContainText('Waiting for the server');
    await ann.clock.fastForward(10_000);
    await expect(ann.getByRole('alert')).toContainText('cannot be reached');
    ann.network.release();
    await ann.locator('[type="submit"]').click();
    await expect(button(ann, 'Copy link')).toBeVisible();
  });

  test('on a line that died before its script came, says that it waits', async ({ device }) => {
    const ann = await device();
    await ann.route('**/Inviting-*.js', () => {});
    await ann.goto('./#/chess');
    await button(ann, 'Invite a friend').click();
    await ann.locator('[type="submit"]').click();
    await expect(ann.getByRole('alert')).toContainText('Waiting for the server');
  });

  test('on a server that only this computer reaches, says how to share', async ({ device }) => {
    const ann = await device({ host: '127.0.0.1' });
    await invite(ann, 'chess', ['Ann', null]);
    await expect(ann.getByText('npm start -- --share')).toBeVisible();
    await expect(ann.getByLabel('Invitation link')).toBeHidden();
  });

  test('on a static host, says that it needs a server', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('combobox').last().selectOption('Other device');
    await expect(page.getByRole('alert')).toContainText('needs a Spieltisch server');
    await page.goto('./#/table/BBBBBBBBBB');
    await expect(page.getByRole('alert')).toContainText('needs a Spieltisch server');
  });

  test('lets the creator free a seat, give it to the computer, and cancel', async ({ device }) => {
    const [ann, ben] = [await device(), await device()];
    await join(ben, await invite(ann, 'blackjack', ['Ann', null, null, null]), 'Ben');
    await expect(ben.getByRole('heading', { name: 'Waiting for 2 players' })).toBeVisible();
    await button(ann, 'Free the seat of Ben').click();
    await expect(ben.getByRole('alert')).toContainText('freed your seat');
    await expect(ben.getByLabel('Your name')).toHaveValue('Ben');
    await ann.getByRole('combobox').first().selectOption('Computer, hard');
    await expect(ann.getByRole('heading', { name: 'Waiting for 2 players' })).toBeVisible();
    await button(ann, 'Cancel the table').click();
    await button(ann.getByRole('dialog'), 'Cancel the table').click();
    await expect(ben.getByText('The invitation was cancelled.')).toBeVisible();
    await ben.goto('./#/table/BBBBBBBBBB');
    await expect(ben.getByText(/no such table/)).toBeVisible();
    await expect(ben.getByRole('textbox')).toHaveValue('BBBBB-BBBBB');
  });

  test('is offered on the start screen of a small phone, also where one sits alone', async ({
    device,
  }) => {
    const ann = await device({ viewport: { width: 375, height: 553 } });
    await ann.goto('./');
    await expect(button(ann, 'Invite a friend')).toBeInViewport({ ratio: 1 });
    await ann.getByRole('link', { name: 'Blackjack' }).click();
    await button(ann, 'Coach').waitFor();
    await button(ann, 'Invite friends').click();
    await expect(ann.locator('[type="submit"]')).toBeFocused();
    await ann.keyboard.press('Enter');
    await expect(button(ann, 'Copy link')).toBeFocused();
  });
});
