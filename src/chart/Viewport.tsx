import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { IconButton } from '../ui/Button.tsx';
import { prefersReducedMotion } from '../ui/motion.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { useText } from '../ui/settings.ts';
import styles from './Viewport.module.css';
import type { Box, Layout } from './layout.ts';
import { workbenchWords } from './messages/workbench.ts';

interface ViewportProps {
  readonly layout: Layout;
  /** What to keep in view. */
  readonly focus: Box | undefined;
  readonly onClick: (event: MouseEvent) => void;
  readonly children: (scale: number) => ReactNode;
}

const SCALE = { least: 0.1, legible: 0.75, most: 2.5, step: 1.25 };
const DRAG_PX = 10;
const WHEEL_PX_PER_STEP = 60;

function clamp(scale: number): number {
  return Math.min(SCALE.most, Math.max(SCALE.least, scale));
}

/** Touch and keys pan by scrolling, as anywhere. A mouse may also drag. */
function dragToPan(event: PointerEvent): void {
  if (event.pointerType === 'mouse' && event.buttons === 1)
    event.currentTarget.scrollBy(-event.movementX, -event.movementY);
}

export function Viewport({ layout, focus, onClick, children }: ViewportProps): ReactNode {
  const words = useText(workbenchWords);
  const area = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(SCALE.legible);
  const drawnAt = useRef(scale);
  const zoom = (factor: number): void => setScale((before) => clamp(before * factor));

  // Zooming keeps the middle of the view in place.
  useLayoutEffect(() => {
    const factor = scale / drawnAt.current;
    drawnAt.current = scale;
    if (!area.current) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = area.current;
    const [x, y] = [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2];
    area.current.scrollBy(x * (factor - 1), y * (factor - 1));
  }, [scale]);

  useEffect(() => {
    if (!focus || !area.current) return;
    area.current.scrollTo({
      left: (focus.x + focus.width / 2) * drawnAt.current - area.current.clientWidth / 2,
      top: (focus.y + focus.height / 2) * drawnAt.current - area.current.clientHeight / 2,
      behavior: prefersReducedMotion() ? 'instant' : 'smooth',
    });
  }, [focus]);

  // A pinch on a trackpad arrives as a wheel with Ctrl. React's own listener could not cancel it.
  useEffect(() => {
    const listening = new AbortController();
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      setScale((before) => clamp(before * SCALE.step ** (-event.deltaY / WHEEL_PX_PER_STEP)));
    };
    area.current?.addEventListener('wheel', onWheel, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const pressedAt = useRef<readonly [number, number]>([0, 0]);
  function clickUnlessDragged(event: MouseEvent): void {
    const [x, y] = pressedAt.current;
    if (Math.hypot(event.clientX - x, event.clientY - y) < DRAG_PX) onClick(event);
  }

  const fit = (): void => {
    const { clientWidth = 0, clientHeight = 0 } = area.current ?? {};
    setScale(clamp(Math.min(clientWidth / layout.width, clientHeight / layout.height)));
  };

  return (
    <div className={styles.viewport}>
      <Scroller
        ref={area}
        className={styles.area}
        label={words.picture}
        onPointerMove={dragToPan}
        onPointerDown={({ clientX, clientY }) => (pressedAt.current = [clientX, clientY])}
        onClick={clickUnlessDragged}
      >
        {children(scale)}
      </Scroller>
      <div className={styles.zoom}>
        <IconButton icon={ZoomOut} label={words.zoomOut} onClick={() => zoom(1 / SCALE.step)} />
        <IconButton icon={Maximize} label={words.fit} onClick={fit} />
        <IconButton icon={ZoomIn} label={words.zoomIn} onClick={() => zoom(SCALE.step)} />
      </div>
    </div>
  );
}
