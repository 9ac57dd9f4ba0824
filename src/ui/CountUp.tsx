import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { formats } from '../text/format.ts';
import { TRAVEL_MS, prefersStillness } from './motion.ts';
import { useText } from './settings.ts';

/** A number that counts its way to each new value. */
export function CountUp({ value }: { readonly value: number }): ReactNode {
  const { number } = useText(formats);
  const [shown, setShown] = useState(value);
  const shownNow = useEffectEvent(() => shown);

  useEffect(() => {
    const from = shownNow();
    if (from === value) return undefined;
    const start = performance.now();
    const count = (): void => {
      const progress = (performance.now() - start) / TRAVEL_MS;
      setShown(progress < 1 ? Math.round(from + (value - from) * progress) : value);
      if (progress < 1) frame = requestAnimationFrame(count);
    };
    let frame = requestAnimationFrame(count);
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return number(prefersStillness() ? value : shown);
}
