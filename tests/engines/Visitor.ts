import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { findClipped } from '../browser/layout.ts';
import { installPlayer } from '../browser/player.ts';

/** Longer than a double tap, which the app ignores. */
const BETWEEN_CLICKS_MS = 450;
const until = (task) => vi.waitFor(task, { timeout: 45_000, interval: 100 });

/** Runs in the page. The middle of the last element that has this selector and name. */
function locate(selector, name) {
  const element = [...document.querySelectorAll(selector)].findLast((each) =>
    (each.getAttribute('aria-label') ?? each.textContent).includes(name),
  );
  if (!element || element.closest('[aria-disabled="true"], [aria-busy="true"]')) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. */
function nextTap() {
  const { player } = window;
  const element = player.choose();
  if (!element) return 'none';
  if (element === player.rematchButton()) return 'over';
  player.taps++;
  const { x, y, width, height } = element.getBoundingClientRect();
  // A card in a hand shows at least its index.
  return element.matches('[data-held]')
    ? { x: x + 10, y: y + 20 }
    : { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => window.faults.push(blockedURI));
}

/** Somebody who uses the app with a real pointer and keyboard, through either engine's driver. */
export class Visitor {
  constructor(name, browser) {
    Object.assign(this, browser, { name });
  }

  address() {
    return this.run(() => location.href);
  }

  find(selector, name = '') {
    return until(async () => {
      const place = await this.run(locate, selector, name);
      if (!place)
        throw new Error(`${this.name} shows no ${selector} ${name}: ${await this.text()}`);
      return place;
    });
  }

  text(selector = 'body') {
    return this.run((wanted) => document.querySelector(wanted)?.innerText, selector);
  }

  count(selector) {
    return this.run((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  /** Until the service worker has every file, and answers for this page. */
  waitUntilCached() {
    return until(async () => assert.ok(await this.run(() => !!navigator.serviceWorker.controller)));
  }

  async click(selector, name) {
    await this.find(selector, name);
    await sleep(BETWEEN_CLICKS_MS);
    await this.clickAt(await this.find(selector, name));
  }

  async move(squares) {
    await this.find('[data-takes-moves]');
    for (const name of squares.split(' ')) await this.click(`[data-drop="${name}"]`);
  }

  /** With `SCREENSHOTS` set to a folder, it leaves a picture there. */
  async expectToFit(screen) {
    await until(async () => assert.deepEqual(await this.run(findClipped), []));
    const { SCREENSHOTS } = process.env;
    if (SCREENSHOTS)
      writeFileSync(`${SCREENSHOTS}/${screen} ${this.name}.png`, await this.screenshot());
  }

  async playToTheEnd(game, patience = 0) {
    await this.find('[data-stage]');
    await this.run(noteFaults);
    await this.run(installPlayer, { game });
    await this.run((given) => void Object.assign(window.player, given), { haste: 50, patience });
    for (let tap; (tap = await this.run(nextTap)) !== 'over';) {
      await (tap === 'none' ? sleep(50) : this.clickAt(tap));
    }
    assert.deepEqual(await this.run(() => window.faults), []);
  }
}
