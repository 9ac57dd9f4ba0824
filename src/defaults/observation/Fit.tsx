import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Scroller } from '../../ui/Scroller.tsx';
import styles from './Observation.module.css';

/** Sizes of text in rem, largest first. The steps are wide, so that a move seldom changes the size. */
const SIZES = [2.2, 1.9, 1.65, 1.45, 1.3, 1.15, 1.05, 0.95, 0.85, 0.75];
/** Only a grid of pieces can still be read at these. */
const GRID_SIZES = [0.68, 0.62, 0.56, 0.5, 0.45];
/** Text grows no larger than this share of the area's shorter side, unless that is below 1 rem. */
const LARGEST_SHARE = 1 / 12;

function fit(content: HTMLElement, isGrid: boolean): void {
  const area = content.parentElement;
  if (!area) return;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const largest = (Math.min(area.clientWidth, area.clientHeight) * LARGEST_SHARE) / rem;
  area.removeAttribute('data-overflows');
  const sizes = SIZES.filter((size) => size <= Math.max(1, largest));
  const fits = sizes.concat(isGrid ? GRID_SIZES : []).some((size) => {
    content.style.fontSize = `${size}rem`;
    return content.offsetHeight <= area.clientHeight && content.scrollWidth <= area.clientWidth;
  });
  area.toggleAttribute('data-overflows', !fits);
}

interface FitProps {
  readonly label: string;
  /** The size is found anew when this changes. */
  readonly watch: unknown;
  readonly isGrid: boolean;
  readonly children: ReactNode;
}

/** Gives its content, which is measured in em, the largest size that fits. What is still too large scrolls. */
export function Fit({ label, watch, isGrid, children }: FitProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = content.current;
    if (!element?.parentElement) return undefined;
    fit(element, isGrid);
    const observer = new ResizeObserver(() => fit(element, isGrid));
    observer.observe(element.parentElement, { box: 'border-box' });
    return () => observer.disconnect();
  }, [watch, label, isGrid]);

  return (
    <Scroller label={label} className={styles.area}>
      <div ref={content} className={styles.content}>
        {children}
      </div>
    </Scroller>
  );
}
