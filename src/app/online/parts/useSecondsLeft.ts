import { useEffect, useState } from 'react';
import { SECOND_MS } from '../../../../machines/core/units.ts';
import type { Status } from '../../../online/protocol.ts';

const arrivals = new WeakMap<Status, number>();

/** A dialog may open long after the status that it shows has come. */
export function noteArrival(status: Status): void {
  arrivals.set(status, performance.now());
}

/** Counts down from a time that the status gave. */
export function useSecondsLeft(status: Status, leftMs: number | undefined): number | undefined {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    if (leftMs === undefined) return undefined;
    const timer = setInterval(() => setNow(performance.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, [leftMs]);
  if (leftMs === undefined) return undefined;
  const passedMs = Math.max(0, now - (arrivals.get(status) ?? now));
  return Math.max(0, Math.ceil((leftMs - passedMs) / SECOND_MS));
}
