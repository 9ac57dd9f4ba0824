export const TRAVEL_MS = 280;
export const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
