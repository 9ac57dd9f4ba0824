import { useEffect, useState } from 'react';
import { SECOND_MS } from '../../../machines/core/units.ts';

/** Counts down from the time that a status gave. */
export function useSecondsLeft(leftMs: number | undefined): number | undefined {
  const [passed, setPassed] = useState({ leftMs, ms: 0 });
  useEffect(() => {
    if (leftMs === undefined) return undefined;
    const since = performance.now();
    const timer = setInterval(
      () => setPassed({ leftMs, ms: performance.now() - since }),
      SECOND_MS,
    );
    return () => clearInterval(timer);
  }, [leftMs]);
  if (leftMs === undefined) return undefined;
  const passedMs = passed.leftMs === leftMs ? passed.ms : 0;
  return Math.max(0, Math.ceil((leftMs - passedMs) / SECOND_MS));
}
