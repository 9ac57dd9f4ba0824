import { EASING, TRAVEL_MS, afterPaint } from './motion.ts';

const CARRY_MS = 150;
const IN_FLIGHT = '50';

function offset(from: DOMRect, to: DOMRect): [x: number, y: number] {
  return [
    to.x + to.width / 2 - (from.x + from.width / 2),
    to.y + to.height / 2 - (from.y + from.height / 2),
  ];
}

/** Carries something to its target as a drag would. `Travel` takes over from there. */
export function carry(element: HTMLElement, target: Element, onArrival: () => void): Animation {
  const [x, y] = offset(element.getBoundingClientRect(), target.getBoundingClientRect());
  element.style.zIndex = IN_FLIGHT;
  const way = element.animate(
    { transform: ['none', `translate(${x}px, ${y}px)`] },
    { duration: CARRY_MS, easing: EASING, fill: 'forwards' },
  );
  way.addEventListener('finish', () => {
    onArrival();
    afterPaint(() => way.cancel());
  });
  return way;
}

export function fly(element: HTMLElement, from: DOMRect, to: DOMRect, delay = 0): Animation | null {
  const [x, y] = offset(to, from);
  if (to.width === 0 || Math.hypot(x, y) < 1) return null;
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  return element.animate(
    { transform: [start, 'none'] },
    { duration: TRAVEL_MS, easing: EASING, delay, fill: 'backwards' },
  );
}

/** Raised by its style: as a keyframe it would keep the page's thread busy for the whole flight. */
export function flyOverOthers(element: HTMLElement, from: DOMRect, to: DOMRect): void {
  const flight = fly(element, from, to);
  if (!flight || Math.hypot(...offset(from, to)) <= to.width) return;
  element.style.zIndex = IN_FLIGHT;
  flight.addEventListener('finish', () => element.style.removeProperty('z-index'));
}
