import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { updateMachine } from '../../src/app/updates/machine.ts';
import { flush, simulatedTime } from '../support/rig.ts';

function openApp(changes) {
  const time = simulatedTime();
  const done = [];
  const browser = {
    findNewBuild: async () => 'new',
    download: async () => {},
    activate: async () => void done.push('activate'),
    isQuiet: () => true,
    reloadInto: (build) => done.push(`reload ${build}`),
    ...changes,
  };
  const updates = createActor(updateMachine, { input: browser, clock: time }).start();
  async function wait(seconds) {
    for (let second = 0; second < seconds; second++) {
      await flush();
      time.pass(1000);
    }
    await flush();
  }
  return { browser, done, wait, check: () => updates.send({ type: 'check' }) };
}

test('an update waits for a quiet moment, and then reloads once', async () => {
  const { browser, done, wait, check } = openApp({ isQuiet: () => false });
  await wait(60);
  expect(done).toEqual([]);
  browser.isQuiet = () => true;
  await wait(5);
  check();
  await wait(60);
  expect(done).toEqual(['activate', 'reload new']);
});

test('a move that is begun while the new files are switched on holds the reload back', async () => {
  const { browser, done, wait } = openApp({
    activate: async () => void (browser.isQuiet = () => false),
  });
  await wait(60);
  expect(done).toEqual([]);
});

test('a download that fails is tried again, and no reload comes before it', async () => {
  const { browser, done, wait } = openApp({ download: () => Promise.reject(new Error('planted')) });
  await wait(30);
  expect(done).toEqual([]);
  browser.download = async () => {};
  await wait(60);
  expect(done).toEqual(['activate', 'reload new']);
});

test.each([
  ['finds the same build', async () => null],
  ['fails', () => Promise.reject(new Error('planted'))],
  ['is never answered', () => new Promise(() => {})],
])('after a check that %s, the next one finds a new build', async (_, findNewBuild) => {
  const { browser, done, wait, check } = openApp({ findNewBuild });
  await wait(10);
  expect(done).toEqual([]);
  browser.findNewBuild = async () => 'new';
  check();
  await wait(5);
  expect(done).toEqual(['activate', 'reload new']);
});
