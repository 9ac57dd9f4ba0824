/**
 * Runs in the page, as an init script. `player.next()` waits for something that a person who sees
 * only the screen could tap, and picks it at random, in either language.
 */
export function installPlayer({ seed = 2026, game } = {}) {
  let random = seed;
  const draw = (options) => (random = (random * 48_271) % 2_147_483_647) % options;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const among = (elements) => elements[draw(elements.length || 1)];
  const any = (selector) => among(all(`${selector}:not([data-unavailable], :disabled)`));

  const tactics = {
    kartentreppe() {
      if (one('[data-cover]')) return one('[data-cover] [aria-disabled="false"]');
      if (one('[data-lit]')) {
        const target = any('[data-column][data-lit]');
        return (
          target ?? (draw(3) === 0 ? one('[data-lit][data-drop="discard"]') : any('[data-held]'))
        );
      }
      return (draw(4) === 0 && any('[data-stage] [aria-keyshortcuts]')) || any('[data-held]');
    },

    blackjack(wantsEnd) {
      const buttons = all('[class*="controls"] button:not([data-unavailable])');
      const isResult = buttons.length === 3 && !one('[data-stage] [aria-current="true"]');
      if (isResult) return wantsEnd ? buttons[2] : buttons[draw(4) === 0 ? 1 : 0];
      if (one('form')) return one('input').value === '1' ? one('[type="submit"]') : buttons[0];
      return among(buttons);
    },

    hearts(wantsEnd) {
      if (one('[data-cover]')) return one('[data-cover] [aria-disabled="false"]');
      if (wantsEnd) return one('button:has(.lucide-flag)');
      return one('[data-confirm][data-lit]') ?? any('[data-held][aria-pressed="false"]');
    },

    chess(wantsEnd) {
      if (one('fieldset')) return one('fieldset button');
      if (one('[data-target]')) return any('[data-target]');
      if (wantsEnd) return one('button:has(.lucide-flag)');
      const side = one('[aria-current="true"] > [data-side]').dataset.side;
      const { dataset } = among(all(`[data-on]:has([src*="pieces/${side[0]}"])`));
      return one(`[data-drop="${dataset.on}"]`);
    },
  };

  const player = {
    /** All but Kartentreppe are given up after so many taps. */
    patience: Infinity,
    taps: 0,
    /** Shortens the table's waits by this factor. With none, the player taps to skip them. */
    haste: 1,
    choose,
    rematchButton: () => one('[class*="nextSteps"] button'),

    async next() {
      let element;
      while (!(element = choose())) await new Promise((wake) => requestAnimationFrame(wake));
      player.taps = element === player.rematchButton() ? 0 : player.taps + 1;
      return element;
    },
  };

  function choose() {
    if (player.rematchButton()) return player.rematchButton();
    if (one('[aria-busy="true"]')) return null;
    if (one('dialog')) return one('dialog :is([class*="danger"], [data-go-on])');
    if (one('[data-go-on]')) return one('[data-go-on]');
    if (one('[data-stage="skippable"]') && player.haste === 1) return one('[data-prompt]');
    if (!one('[data-takes-moves], [data-cover]')) return null;
    return tactics[game ?? location.hash.split('/')[1]](player.taps >= player.patience);
  }

  const setTimer = setTimeout;
  const LONGEST_PAUSE_MS = 2000;
  window.setTimeout = (task, ms = 0) =>
    setTimer(task, ms < LONGEST_PAUSE_MS ? ms / player.haste : ms);
  // The same deals on every run.
  crypto.getRandomValues = (bytes) => bytes.map(() => draw(256));
  window.player = player;
}

/** Taps what the page's player picks, until the end screen is there. */
export async function playToEnd(page, patience = 12) {
  await page.evaluate(`Object.assign(player, { haste: 50, patience: ${patience} })`);
  for (;;) {
    const place = await page.evaluate(nextPlace);
    if (!place) return;
    await page.mouse.click(place.x, place.y);
  }
}

/** Runs in the page. A card in a hand shows at least its index. */
async function nextPlace() {
  const element = await window.player.next();
  if (element === window.player.rematchButton()) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const isHeld = element.matches('[data-held]');
  return isHeld ? { x: x + 10, y: y + 20 } : { x: x + width / 2, y: y + height / 2 };
}
