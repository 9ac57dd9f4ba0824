import type { ComponentProps, ReactNode } from 'react';

interface ScrollerProps extends ComponentProps<'div'> {
  readonly label: string;
}

/** An area that may scroll, which a keyboard has to be able to reach. */
export function Scroller({ label, ...rest }: ScrollerProps): ReactNode {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
  return <div role="group" aria-label={label} tabIndex={0} data-scrolls {...rest} />;
}
