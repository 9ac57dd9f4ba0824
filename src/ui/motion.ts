export const TRAVEL_MS = 280;
export const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return stillness.matches;
}

/** For work that a tap causes but that its picture need not wait for. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
