import { useCallback, useState, type RefCallback } from 'react';
import { flushSync } from 'react-dom';

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  /** The width of a card there. */
  readonly card: number;
  readonly fontSize: number;
}

/** Measures an element when its size changes, and so never during a tap that leaves it alone. */
export function useSize(): [Size | undefined, RefCallback<Element>] {
  const [size, setSize] = useState<Size>();
  const watch = useCallback((element: Element) => {
    const measure = (): void => {
      const style = getComputedStyle(element);
      setSize({
        width: element.clientWidth,
        height: element.clientHeight,
        card: Number.parseFloat(style.getPropertyValue('--card')),
        fontSize: Number.parseFloat(style.fontSize),
      });
    };
    // The frame that has the new size has the layout for it too.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, watch];
}
