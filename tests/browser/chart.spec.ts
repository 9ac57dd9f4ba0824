import { matchOf, saveOf, words } from '../support/games.ts';
import { hiddenFrom } from '../support/kartentreppe.ts';
import { button, chooseFromMenu, expect, openSave, prompt, test } from './app.ts';
import { uncover } from './boards.ts';
import { FRESH_DEAL } from './saves.ts';

const received = (inspector, type) =>
  inspector.evaluate(
    (wanted) =>
      window.received.filter(
        (message) =>
          !wanted || (message.type === wanted && !/^(host|table):/.test(message.sessionId)),
      ),
    type,
  );

async function attach(page, open) {
  const [inspector] = await Promise.all([page.waitForEvent('popup'), open()]);
  await inspector.waitForFunction(() => window.received?.length > 0);
  expect(new URL(inspector.url()).hostname).toBe('127.0.0.1');
  return inspector;
}

async function discardFirstCard(page) {
  await uncover(page);
  for (const key of words('1 d')) await page.keyboard.press(key);
  await page.locator('[data-cover]').waitFor();
}

test('an inspector attached in mid-game gets the chart, then every event and state, and no secret', async ({
  page,
}) => {
  const save = { ...FRESH_DEAL, seed: 'top secret' };
  await openSave(page, save);
  const inspector = await attach(page, () => chooseFromMenu(page, 'Stately inspector'));

  const [{ definition }] = await received(inspector, '@xstate.actor');
  expect(JSON.parse(definition).states.playing.states.turn.states.mayDestroy.on.destroy).toEqual({
    guard: 'moverCanPayForOpenCard',
    target: 'mustPlay',
    actions: ['destroyOpenCard', 'payFivePoints', 'logDestroy'],
  });

  await discardFirstCard(page);
  expect((await received(inspector, '@xstate.event')).map(({ event }) => event.type)).toEqual([
    'start',
    'cover',
    'reveal',
    'discard',
    'cover',
  ]);
  const turn = { turn: 'mayDestroy' };
  const states = (await received(inspector, '@xstate.snapshot')).map(
    ({ snapshot }) => snapshot.value.playing,
  );
  expect(states).toEqual([turn, 'handover', turn, 'drawing', turn, 'handover']);

  const secrets = [
    'top secret',
    ...hiddenFrom(matchOf({ ...save, moves: ['discard AD'] }).snapshot, 'nobody'),
  ];
  const leaks = async () => {
    const text = JSON.stringify(await received(inspector));
    return secrets.filter((secret) => text.includes(`"${secret}"`));
  };
  expect(await leaks()).toEqual([]);

  await inspector.reload();
  await expect.poll(async () => (await received(inspector, '@xstate.actor')).length).toBe(1);
  await button(page, 'Menu').click();
  await page.getByLabel('Show hidden cards in the timeline and the inspector').check();
  await expect.poll(leaks).toContain('6D');
});

test('?inspect attaches from the start, and keeps the hole card to itself', async ({ page }) => {
  const inspector = await attach(page, () => page.goto('./?inspect'));
  expect((await received(inspector, '@xstate.actor'))[0]).toMatchObject({
    name: 'kartentreppe',
    snapshot: { value: 'setup' },
  });
  await openSave(
    page,
    saveOf('blackjack', { players: [{ name: 'Alice' }], cards: words('8D 6C 9H QC') }),
  );
  await button(page, /^Bet$/).click();
  await expect(prompt(page)).toContainText('You have 17');
  expect(JSON.stringify(await received(inspector))).toMatch(/^(?!.*"QC").*"6C"/);
});

test('the inspector loads only on demand, and a blocked window gets a message', async ({
  page,
}) => {
  await page.addInitScript('window.open = () => null');
  await page.goto('./');
  const isLoaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('inspector')),
    );
  await button(page, 'Start game').waitFor();
  expect(await isLoaded()).toBe(false);
  await chooseFromMenu(page, 'Stately inspector');
  await expect(page.getByRole('alert')).toContainText('blocked');
  expect(await isLoaded()).toBe(true);
});

test('the diagram lights the active state, traces the way through passing ones, and zooms', async ({
  page,
}) => {
  await openSave(page, FRESH_DEAL);
  await chooseFromMenu(page, 'Live statechart');
  await button(page, 'Zoom in').waitFor();
  await discardFirstCard(page);
  const marked = (attribute, mark) =>
    page
      .locator(`[${mark}]`)
      .evaluateAll((all, name) => all.map((each) => each.getAttribute(name)), attribute);
  expect(await marked('data-state', 'data-active')).toEqual(['playing', 'playing.handover']);
  expect(await marked('data-transition', 'data-taken')).toEqual([
    'playing.turn — discard [moverHoldsCard] → playing.drawing',
    'playing.turn — cover → playing.handover',
    'playing.drawing — else → playing.turn',
  ]);

  const width = async () =>
    (await page.getByRole('img', { name: /Active state/ }).boundingBox()).width;
  const before = await width();
  await button(page, 'Zoom in').click();
  expect(await width()).toBeGreaterThan(before);
});
