import { offerFocus } from '../ui/focus.ts';

const STOPS = 'button:not(:disabled, [aria-hidden="true"], dialog *)';
/** Going up or down, straying sideways counts this many times. */
const ASIDE_WEIGHT = 2;

/** The first lit place or button, or else the first card that can be chosen. */
function nextAction(area: Element): HTMLElement | null {
  return (
    area.querySelector('[data-lit]') ?? area.querySelector('[data-held]:not([data-unavailable])')
  );
}

/**
 * Moves the focus on when the next action or the choice changes, until the result is called.
 * It watches the page, since any part inside may hold the choice and render on its own.
 */
export function leadFocus(area: Element): () => void {
  let before: readonly Element[] = [];

  function lead(): void {
    const next = nextAction(area);
    const now = next ? [next, ...area.querySelectorAll('[aria-pressed="true"]')] : [];
    const isSame = now.length === before.length && now.every((each, at) => each === before[at]);
    before = now;
    if (!next || isSame) return;
    const alike = next.matches('[data-lit]') ? '[data-lit]' : '[data-held]';
    if (!document.activeElement?.matches(alike)) offerFocus(next);
  }

  const observer = new MutationObserver(lead);
  const attributeFilter = ['data-lit', 'data-unavailable', 'aria-pressed'];
  observer.observe(area, { subtree: true, childList: true, attributeFilter });
  lead();
  return () => observer.disconnect();
}

function nearestBeyond(
  from: Element,
  stops: readonly HTMLElement[],
  direction: number,
): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const ways = stops.flatMap((stop) => {
    const { x, y, width } = stop.getBoundingClientRect();
    const ahead = (y - start.y) * direction;
    const aside = Math.max(0, x - start.x, start.right - x - width);
    return ahead > start.height / 2 ? { stop, length: ahead + ASIDE_WEIGHT * aside } : [];
  });
  return ways.toSorted((a, b) => a.length - b.length)[0]?.stop;
}

/** Left and right follow the order of the buttons, and up and down their places on the screen. */
export function arrowKeys(findArea: () => Element | null): Record<string, () => void> {
  const moving =
    (pick: (from: HTMLElement, stops: HTMLElement[]) => HTMLElement | undefined) => () => {
      const area = findArea();
      if (!area) return;
      const stops = [...area.querySelectorAll<HTMLElement>(STOPS)];
      const from = stops.find((stop) => stop === document.activeElement);
      (from ? pick(from, stops) : (nextAction(area) ?? stops[0]))?.focus();
    };
  return {
    arrowleft: moving((from, stops) => stops[stops.indexOf(from) - 1]),
    arrowright: moving((from, stops) => stops[stops.indexOf(from) + 1]),
    arrowup: moving((from, stops) => nearestBeyond(from, stops, -1)),
    arrowdown: moving((from, stops) => nearestBeyond(from, stops, 1)),
  };
}
