import { useDeferredValue, type ReactNode } from 'react';

interface TrailingProps {
  readonly children: ReactNode;
  readonly isOff?: boolean;
}

/** Changes one frame after its surroundings, so that a card or a piece moves before any words do. */
export function Trailing({ children, isOff }: TrailingProps): ReactNode {
  const trailing = useDeferredValue(children);
  return isOff ? children : trailing;
}
