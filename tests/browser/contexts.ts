// A new context has a new process, which takes a second to compile the app. So a worker keeps its
// contexts, and each test gets new tabs and empty storage in one that has run the app before.

/** With these, all tabs of a context share one process. */
export const SHARED_PROCESS = ['--renderer-process-limit=1', '--disable-site-isolation-trials'];

const MOST_IDLE = 8;

/** Notes any call that would outlast the tabs. Such a context is not used again. */
function watchForLastingChanges(kept) {
  const { context } = kept;
  const calls = [
    ...['addInitScript', 'route', 'routeWebSocket', 'setOffline'].map((name) => [context, name]),
    ...['install', 'pauseAt', 'setFixedTime', 'setSystemTime'].map((name) => [context.clock, name]),
  ];
  for (const [owner, name] of calls) {
    const call = owner[name].bind(owner);
    owner[name] = (...given) => {
      kept.isChanged = true;
      return call(...given);
    };
  }
}

export class Contexts {
  #idle = [];
  #taken = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** The options are those of `newContext`, with a `baseURL`. */
  async take(options) {
    const key = JSON.stringify(options);
    const index = this.#idle.findIndex((each) => each.key === key);
    const [kept] = index >= 0 ? this.#idle.splice(index, 1) : [await this.#open(key, options)];
    const { origin } = new URL(options.baseURL);
    await kept.session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    this.#taken.push(kept);
    return kept.context;
  }

  async #open(key, options) {
    const context = await this.browser.newContext(options);
    // This empty tab keeps the process alive.
    const tab = await context.newPage();
    const session = await context.newCDPSession(tab);
    const kept = { key, context, tab, session, isChanged: options.serviceWorkers === 'allow' };
    watchForLastingChanges(kept);
    return kept;
  }

  async giveBack() {
    for (const kept of this.#taken.splice(0)) {
      const { context, tab, isChanged } = kept;
      if (isChanged) {
        await context.close();
        continue;
      }
      context.removeAllListeners('page');
      for (const page of context.pages()) if (page !== tab) await page.close();
      this.#idle.push(kept);
    }
    while (this.#idle.length > MOST_IDLE) await this.#idle.shift().context.close();
  }
}
