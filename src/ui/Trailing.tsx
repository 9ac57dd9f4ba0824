import { useDeferredValue, type ReactNode } from 'react';

/** Changes one frame after its surroundings, so that a card or a piece moves before any words do. */
export function Trailing({ children }: { readonly children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}
