import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { useText } from '../ui/settings.ts';
import styles from './Diagram.module.css';
import { workbenchWords } from './messages/workbench.ts';
import { spanAround, type TimelineMoment } from './moments.ts';
import type { Cursor } from './useCursor.ts';

interface StepButtonsProps {
  readonly moments: readonly TimelineMoment[];
  readonly cursor: Cursor;
  /** The button in the middle. */
  readonly children: ReactNode;
}

export function StepButtons({ moments, cursor, children }: StepButtonsProps): ReactNode {
  const words = useText(workbenchWords);
  const { index } = cursor;
  const last = moments.length - 1;
  const show = (target: number): void => cursor.show(Math.min(last, Math.max(0, target)));
  const [start, end] = spanAround(moments, index);
  function step(event: KeyboardEvent): void {
    if (event.key === 'ArrowLeft') show(index - 1);
    if (event.key === 'ArrowRight') show(index + 1);
  }
  return (
    <div
      role="toolbar"
      tabIndex={-1}
      aria-label={words.timeline}
      className={styles.stepper}
      onKeyDown={step}
    >
      <IconButton
        icon={ChevronsLeft}
        label={words.earlierEvent}
        className={styles.roomy}
        unavailable={index <= 0}
        onClick={() => show(index > start ? start : spanAround(moments, start - 1)[0])}
      />
      <IconButton
        icon={ChevronLeft}
        label={words.earlierStep}
        unavailable={index <= 0}
        onClick={() => show(index - 1)}
      />
      {children}
      <IconButton
        icon={ChevronRight}
        label={words.laterStep}
        unavailable={index >= last}
        onClick={() => show(index + 1)}
      />
      <IconButton
        icon={ChevronsRight}
        label={words.laterEvent}
        className={styles.roomy}
        unavailable={index >= last}
        onClick={() => show(end)}
      />
    </div>
  );
}
