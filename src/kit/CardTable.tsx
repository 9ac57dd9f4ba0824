import { useEffect, useId, useRef, type ReactNode } from 'react';
import { offerFocus } from '../ui/focus.ts';
import { useKeys } from '../ui/keys.ts';
import { Travel, type TravelProps } from '../ui/Travel.tsx';
import { arrowKeys, nextAction } from './keyboard.ts';

interface CardTableProps extends Omit<TravelProps, 'watch' | 'id'> {
  /** Cards fly to their new places when this changes. */
  readonly seen: unknown;
  /** While there are any, the arrow keys move the focus. */
  readonly legal: readonly unknown[];
}

/** The area in which cards fly and the keyboard moves. The other parts of the kit go inside. */
export function CardTable({ seen, legal, ...rest }: CardTableProps): ReactNode {
  const id = useId();
  const isOpen = legal.length > 0;
  const offered = useRef<readonly Element[]>([]);
  useKeys(isOpen ? arrowKeys(() => document.getElementById(id)) : {});

  // The focus goes on when the next action or the choice changes, and is left alone otherwise.
  useEffect(() => {
    const area = isOpen ? document.getElementById(id) : null;
    const next = area && nextAction(area);
    const now = next ? [next, ...area.querySelectorAll('[aria-pressed="true"]')] : [];
    const before = offered.current;
    offered.current = now;
    const isSame = now.length === before.length && now.every((each, at) => each === before[at]);
    const staysInHand =
      next?.matches('[data-held]') && document.activeElement?.matches('[data-held]');
    if (next && !isSame && !staysInHand) offerFocus(next);
  });

  return <Travel id={id} watch={seen} {...rest} />;
}
