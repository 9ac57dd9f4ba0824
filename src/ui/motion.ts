export const TRAVEL_MS = 280;
export const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}

const waiting: (() => void)[] = [];

/** For work that a tap causes but that its picture need not wait for. */
export function afterPaint(task: () => void): void {
  if (waiting.push(task) > 1) return;
  requestAnimationFrame(() => {
    const tasks = waiting.splice(0);
    setTimeout(() => tasks.forEach((each) => each()));
  });
}
