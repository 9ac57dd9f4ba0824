import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '../server/process.ts';
import { PAIR, saveOf } from '../support/games.ts';
import { startFirefox } from './firefox.ts';
import { Visitor } from './Visitor.ts';
import { startWebKit } from './webkit.ts';

const WINDOW = { width: 500, height: 860 };
const TAPS_BEFORE_GIVING_UP = 24;
const ROBO = { name: 'Robo', bot: 'easy' };
const AGAINST_COMPUTER = saveOf('chess', { players: [PAIR[0], ROBO] }, ['e4', 'e5']);
const visitors = {};

beforeAll(async () => {
  visitors.Firefox = new Visitor('Firefox', await startFirefox(WINDOW));
  visitors.WebKit = new Visitor('WebKit', await startWebKit(WINDOW));
});

afterAll(() => Promise.all(Object.values(visitors).map((visitor) => visitor.close())));

/** Its port makes it an origin of its own, with empty storage. */
async function startServer() {
  const server = await new ServerProcess().start();
  onTestFinished(() => server.remove());
  return server;
}

async function importSave(visitor, url, save) {
  await visitor.open(url);
  await visitor.click('button', 'Menu');
  await visitor.click('dialog button', 'Import');
  await visitor.click('dialog textarea');
  await visitor.type(JSON.stringify(save));
  await visitor.click('dialog button', 'Open');
  await visitor.find('[data-stage]');
}

async function reviewGame(visitor, game) {
  await visitor.expectToFit(`${game} end`);
  await visitor.click('button', 'Review');
  await visitor.find('[type="range"]');
  await visitor.expectToFit(`${game} review`);
}

/** Runs in the page. */
function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => data.advice && window.answers++);
    }
  };
}

/** Goes to another page and back, and returns whether the browser had kept this one. */
async function leaveAndReturn(visitor, url) {
  // A service worker that takes over meanwhile may have the browser drop the page.
  await visitor.waitUntilCached();
  await visitor.run(() => {
    addEventListener('pageshow', () => sessionStorage.setItem('wasCached', 'true'));
    window.isOldPage = true;
  });
  await visitor.run(
    (other) => void setTimeout(() => location.assign(other)),
    `${url}icons/icon.svg`,
  );
  await expect.poll(() => visitor.address()).toContain('icon.svg');
  await visitor.run(() => void setTimeout(() => history.back()));
  await expect.poll(() => visitor.address()).not.toContain('icon.svg');
  await expect.poll(() => visitor.run(() => 'isOldPage' in window)).toBe(false);
  await visitor.find('[data-stage]');
  return visitor.run(() => sessionStorage.getItem('wasCached') === 'true');
}

describe.each(['Firefox', 'WebKit'])('in %s', (name) => {
  // Kartentreppe is played across the two engines, below.
  test.each(['blackjack', 'chess', 'hearts'])(
    '%s is played from the start screen to its end',
    async (game) => {
      const [visitor, { url }] = [visitors[name], await startServer()];
      await visitor.open(`${url}#/${game}`);
      await visitor.find('[type="submit"]');
      await visitor.expectToFit(`${game} setup`);
      await visitor.click('[type="submit"]');
      await visitor.playToTheEnd(game, TAPS_BEFORE_GIVING_UP);
      await expect.poll(() => visitor.text('[data-stage]')).toContain('Review');
      await reviewGame(visitor, game);
    },
  );

  test('a game is imported, saved and reloaded, and goes on against the computer offline', async () => {
    const [visitor, server] = [visitors[name], await startServer()];
    await importSave(visitor, server.url, AGAINST_COMPUTER);
    await visitor.waitUntilCached();

    // The computer has not thought yet, so all that it needs must come from the cache.
    await server.kill();
    await visitor.move('g1 f3');
    await expect.poll(() => visitor.text()).toContain('2… ');
    await visitor.open(await visitor.address());
    await visitor.find('[data-drop="f3"]', 'white knight');
    await visitor.move('h1 g1');
    await expect.poll(() => visitor.text()).toContain('3… ');
    await visitor.expectToFit('chess offline');
  });

  test('the computer answers each question once', async () => {
    const [visitor, { url }] = [visitors[name], await startServer()];
    await importSave(visitor, url, AGAINST_COMPUTER);
    await visitor.run(countAnswers);
    // Both are legal whatever Black does between them.
    for (const [index, squares] of ['g1 f3', 'f1 e2'].entries()) {
      await visitor.move(squares);
      await visitor.find('body', `${index + 2}… `);
    }
    // A second answer to the last move would come before the hint.
    await visitor.click('button', 'Hint');
    await visitor.find('body', 'Winning chances');
    expect(await visitor.run(() => window.answers)).toBe(3);
  });

  test('a dialog closes at a click beside it, and not at one inside', async () => {
    const [visitor, { url }] = [visitors[name], await startServer()];
    await visitor.open(url);
    await visitor.find('[type="submit"]');
    await visitor.expectToFit('kartentreppe setup');
    await visitor.click('button', 'Rules');
    await visitor.click('dialog h2');
    await visitor.expectToFit('rules');
    expect(await visitor.count('dialog')).toBe(1);
    await visitor.clickAt({ x: 3, y: 300 });
    await expect.poll(() => visitor.count('dialog')).toBe(0);
  });

  test('a page from the back-forward cache lands on the cover', async () => {
    const [visitor, { url }] = [visitors[name], await startServer()];
    await visitor.open(url);
    await visitor.click('[type="submit"]');
    await visitor.click('[data-cover] button');
    await visitor.find('[data-held]');
    await visitor.expectToFit('kartentreppe turn');
    expect(await leaveAndReturn(visitor, url)).toBe(true);
    await visitor.find('[data-cover]');
    expect(await visitor.count('[data-held] [data-card]')).toBe(0);
  });

  test('a page from the back-forward cache finds its clock paused, and can start it', async () => {
    const [visitor, { url }] = [visitors[name], await startServer()];
    const setup = { clock: { minutes: 5, increment: 0 } };
    await importSave(visitor, url, saveOf('chess', setup, ['e4']));
    await visitor.move('e7 e5');
    await visitor.find('button', 'Pause');
    expect(await leaveAndReturn(visitor, url)).toBe(true);
    await expect.poll(() => visitor.text('[data-prompt]')).toContain('paused');
    await visitor.click('button', 'Start the clock');
    const times = () =>
      visitor.run(() =>
        [...document.querySelectorAll('[role="timer"]')].map((face) => face.textContent),
      );
    const before = await times();
    await expect.poll(times).not.toEqual(before);
  });
});

test('Firefox invites WebKit, each leaves and comes back, and they play to the end', async () => {
  const { Firefox: ann, WebKit: ben } = visitors;
  const { url } = await startServer();
  await ann.open(url);
  await ann.find('select');
  await ann.run(() => document.querySelectorAll('select')[1].focus());
  await ann.type('O');
  await ann.click('[type="submit"]', 'Invite');
  await expect.poll(() => ann.address()).toContain('#/table/');
  await ben.open(await ann.address());
  await ben.click('input');
  await ben.type('Ben');
  await ben.click('[type="submit"]');
  for (const visitor of [ann, ben]) {
    await visitor.find('[data-stage]');
    await leaveAndReturn(visitor, url);
  }
  await Promise.all([ann, ben].map((visitor) => visitor.playToTheEnd('kartentreppe')));
  expect(await ann.text('[data-stage] h2')).toBe(await ben.text('[data-stage] h2'));
  await Promise.all([ann, ben].map((visitor) => reviewGame(visitor, 'kartentreppe')));
});
