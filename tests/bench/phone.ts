import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../src/build/find-browser.js';
import { installPlayer } from '../browser/player.ts';
import { printed } from '../cli/printed.ts';

const SLOWDOWN = 4;
/** Two taps a second. */
const PRESS_MS = 50;
const PAUSE_MS = 450;

const AS_IT_LIFTS = 'pointerup';
export const AS_IT_LANDS = 'pointerdown';

/**
 * Runs in the page. A tap is answered by the first change that the page makes while it is not
 * waiting for the host. A probe goes into that very frame, and the browser says when it was shown.
 */
function observe(timedFrom) {
  Object.assign(window, { taps: [], longTasks: [] });
  const probe = () => {
    const mark = Object.assign(document.createElement('i'), { textContent: '.' });
    mark.setAttribute('elementtiming', String(window.taps.length - 1));
    mark.style.cssText =
      'position: fixed; top: 0; contain: strict; width: 9px; height: 19px; z-index: 999';
    document.documentElement.append(mark);
  };
  const changes = new MutationObserver(() => {
    if (document.querySelector('[aria-busy="true"]')) return;
    changes.disconnect();
    probe();
    // Marks the moment in a trace.
    console.timeStamp('answered');
  });
  const begin = ({ timeStamp }) => {
    window.taps.push({ began: timeStamp });
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(document.body, everything);
  };
  addEventListener(timedFrom, begin, true);
  new PerformanceObserver((list) => {
    for (const { identifier, renderTime, element } of list.getEntries()) {
      if (window.taps[identifier]) window.taps[identifier].shown = renderTime;
      element?.remove();
    }
  }).observe({ type: 'element' });
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
}

/** Runs in the page. */
async function aim() {
  const { x, y, width, height } = (await window.player.next()).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

async function openPhone(browser, baseURL, finger = AS_IT_LIFTS) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(observe, finger);
  await page.addInitScript(installPlayer);
  const slowDown = (rate = SLOWDOWN) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  async function tap(point) {
    await touch('touchStart', [point]);
    await sleep(PRESS_MS);
    await touch('touchEnd', []);
    await sleep(PAUSE_MS);
  }

  async function playOn(taps) {
    for (let done = 0; done < taps; done++) await tap(await page.evaluate(aim));
  }
  return { page, session, slowDown, tap, playOn };
}

/** Lets `work` open phones, with the production build from `serve`. */
export async function withPhones(work) {
  const server = spawn(process.execPath, ['dist/cli/main.js', '--port', '0']);
  const address = await printed(server.stdout, /http:\S+\//);
  const browser = await chromium.launch(launchOptions());
  try {
    await work((finger) => openPhone(browser, address, finger));
  } finally {
    await browser.close();
    server.kill();
  }
}

/** Gives each part a fresh phone. */
export function onPhones(parts, report) {
  return withPhones(async (open) => {
    for (const part of parts) {
      const phone = await open();
      await part(phone, report);
      await phone.page.context().close();
    }
  });
}
