import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formats } from '../text/format.ts';
import { TRAVEL_MS, prefersStillness } from './motion.ts';
import { useText } from './settings.ts';

/** A number that counts its way to each new value. */
export function CountUp({ value }: { readonly value: number }): ReactNode {
  const { number } = useText(formats);
  const [passing, setPassing] = useState<number | null>(null);
  const previous = useRef(value);

  useEffect(() => {
    const from = previous.current;
    previous.current = value;
    if (from === value || prefersStillness()) return undefined;
    const start = performance.now();
    let frame = 0;
    const count = (): void => {
      const progress = (performance.now() - start) / TRAVEL_MS;
      setPassing(progress < 1 ? Math.round(from + (value - from) * progress) : null);
      if (progress < 1) frame = requestAnimationFrame(count);
    };
    count();
    return () => cancelAnimationFrame(frame);
  }, [value]);

  return number(passing ?? value);
}
