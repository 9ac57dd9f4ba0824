import { startTransition, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { afterPaint, prefersReducedMotion } from './motion.ts';

interface Options {
  /** What it trails from at the start. */
  readonly first?: ReactNode;
  readonly isOff?: boolean;
}

/** As `useDeferredValue`, which often catches up before the frame and so delays it. */
export function useTrailing(value: ReactNode, { first = value, isOff }: Options): ReactNode {
  const [trailing, setTrailing] = useState(first);
  const catchUp = useEffectEvent(() => startTransition(() => setTrailing(value)));
  const isBehind = trailing !== value;
  // Or it would go back to something older as it starts to trail again.
  if (isOff && isBehind) setTrailing(value);
  useEffect(() => {
    if (!isBehind) return;
    // No flight has to start first. A hidden page has no frames, and must not come back out of date.
    if (prefersReducedMotion() || document.hidden) catchUp();
    else afterPaint(catchUp);
  }, [value, isBehind]);
  return trailing;
}

interface TrailingProps {
  readonly children: ReactNode;
  readonly isOff?: boolean;
}

/** Changes one frame after its surroundings, so that a card or a piece moves before any words do. */
export function Trailing({ children, isOff }: TrailingProps): ReactNode {
  return useTrailing(children, { isOff });
}
