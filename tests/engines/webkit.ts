import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { vi } from 'vitest';
import { freePort } from '../support/ports.ts';

const miniBrowser = () =>
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);

async function request(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebKitGTK on a virtual display, by plain WebDriver. */
export async function startWebKit(viewport) {
  const port = await freePort();
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24'];
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, LANGUAGE: 'en_GB', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const base = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => request(`${base}/status`), { timeout: 60_000 });
  const options = { binary: miniBrowser(), args: ['--automation'] };
  const { sessionId } = await request(`${base}/session`, {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
  });
  const send = (path, body) => request(`${base}/session/${sessionId}/${path}`, body);
  const perform = (type, actions) => send('actions', { actions: [{ type, id: type, actions }] });
  await send('window/rect', viewport);

  return {
    // The page loads anew, even where only the hash differs.
    async open(url) {
      await send('url', { url: 'about:blank' });
      await send('url', { url });
    },
    run: (task, ...args) =>
      send('execute/sync', { script: `return (${task})(...arguments)`, args }),
    clickAt: ({ x, y }) =>
      perform('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    type: (text) =>
      perform(
        'key',
        Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    async close() {
      process.kill(-Number(driver.pid));
      await once(driver, 'exit');
    },
  };
}
