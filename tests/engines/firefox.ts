import { launch } from 'puppeteer-core';

/** Firefox, by WebDriver BiDi. */
export async function startFirefox(viewport) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.SPIELTISCH_FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: viewport,
    timeout: 120_000,
    // With no names to look up, its own services stay off the network.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'intl.accept_languages': 'en-GB' },
  });
  let page;
  return {
    // In a new tab, since the driver loses track of one that has come back from the cache.
    async open(url) {
      const before = page;
      page = await browser.newPage();
      await before?.close();
      await page.goto(url);
    },
    run: (task, ...values) => page.evaluate(task, ...values),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
