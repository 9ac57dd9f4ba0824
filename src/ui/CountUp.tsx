import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { formats } from '../text/format.ts';
import { TRAVEL_MS, prefersReducedMotion } from './motion.ts';
import { useText } from './settings.ts';

/** Nobody reads a number in every frame, and each costs a layout. */
const STEP_MS = 70;

/** A number that counts its way to each new value. */
export function CountUp({ value }: { readonly value: number }): ReactNode {
  const { number } = useText(formats);
  const [shown, setShown] = useState(value);
  const shownNow = useEffectEvent(() => shown);

  useEffect(() => {
    const from = shownNow();
    if (from === value) return undefined;
    const start = performance.now();
    const counter = setInterval(() => {
      const progress = Math.min(1, (performance.now() - start) / TRAVEL_MS);
      setShown(progress < 1 ? Math.round(from + (value - from) * progress) : value);
      if (progress === 1) clearInterval(counter);
    }, STEP_MS);
    return () => clearInterval(counter);
  }, [value]);

  return number(prefersReducedMotion() ? value : shown);
}
