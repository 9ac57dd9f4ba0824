import { EASING, prefersReducedMotion, TRAVEL_MS } from './motion.ts';

/** Between the first card of a deal and the last. */
const DEAL_SPREAD_MS = 160;
const IN_FLIGHT = '50';
const IN_HAND = 60;
const FAR = 'far';

/** Asking the page for its animations would restyle it. */
const flights = new WeakMap<Element, Animation>();
const held = new WeakMap<Element, Keyframe>();

/** Puts an element where it belongs, at once. */
export function land(element: Element): void {
  flights.get(element)?.cancel();
  flights.delete(element);
  held.delete(element);
}

function launch(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): Animation {
  land(element);
  const flight = element.animate(frames, timing);
  flights.set(element, flight);
  return flight;
}

/** Shows an element away from its place, until it lands or is let go. */
export function hold(element: Element, x: number, y: number): void {
  const frame = { transform: `translate(${x}px, ${y}px)`, zIndex: IN_HAND };
  launch(element, [frame, frame], { fill: 'forwards' });
  held.set(element, frame);
}

export function letGo(element: Element): void {
  const frame = held.get(element);
  const timing = { duration: prefersReducedMotion() ? 0 : TRAVEL_MS, easing: EASING };
  if (frame) launch(element, [frame, { transform: 'none', zIndex: IN_HAND }], timing);
}

function offset(from: DOMRect, to: DOMRect): [x: number, y: number] {
  return [
    to.x + to.width / 2 - (from.x + from.width / 2),
    to.y + to.height / 2 - (from.y + from.height / 2),
  ];
}

/** The transform that shows something at `from` although it lies at `to`. */
function displacement(from: DOMRect, to: DOMRect): string {
  const [x, y] = offset(to, from);
  return `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
}

export function fly(element: HTMLElement, from: DOMRect, to: DOMRect): void {
  const distance = Math.hypot(...offset(from, to));
  if (to.width === 0 || distance < 1) return;
  const flight = launch(element, [{ transform: displacement(from, to) }, { transform: 'none' }], {
    duration: TRAVEL_MS,
    easing: EASING,
  });
  if (distance <= to.width) return;
  // Raised by its style: as a keyframe it would keep the page's thread busy for the whole flight.
  element.style.zIndex = IN_FLIGHT;
  const lower = (): void => {
    const isReplaced = flights.get(element) !== flight && flights.get(element)?.id === FAR;
    if (!isReplaced) element.style.removeProperty('z-index');
  };
  flight.id = FAR;
  void flight.finished.then(lower, lower);
}

/** Each card waits its turn inside one common span, since every start and end wakes the page. */
export function deal(cards: readonly [HTMLElement, DOMRect][], deck: DOMRect): void {
  const duration = DEAL_SPREAD_MS + TRAVEL_MS;
  for (const [index, [element, place]] of cards.entries()) {
    const wait = (DEAL_SPREAD_MS * index) / cards.length;
    const onDeck = displacement(deck, place);
    const frames = [
      { transform: onDeck },
      { transform: onDeck, offset: wait / duration, easing: EASING },
      { transform: 'none', offset: (wait + TRAVEL_MS) / duration },
      { transform: 'none' },
    ];
    if (place.width > 0) launch(element, frames, { duration });
  }
}
