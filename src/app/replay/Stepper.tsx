import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/Button.tsx';
import { catchFocus } from '../../ui/focus.ts';
import { useKeys } from '../../ui/keys.ts';
import { useText } from '../../ui/settings.ts';
import { replayWords } from './messages.ts';
import styles from './replay.module.css';

interface StepperProps {
  readonly index: number;
  readonly last: number;
  readonly onChange: (index: number) => void;
  /** Lies beneath the slider. */
  readonly track?: ReactNode;
  readonly children: ReactNode;
}

export function Stepper({ index, last, onChange, track, children }: StepperProps): ReactNode {
  const words = useText(replayWords);
  const go = (target: number) => (): void => onChange(Math.min(last, Math.max(0, target)));
  useKeys({ home: go(0), arrowleft: go(index - 1), arrowright: go(index + 1), end: go(last) });
  return (
    <div className={styles.stepper}>
      <IconButton
        icon={ChevronFirst}
        label={words.first}
        className={styles.roomy}
        onClick={go(0)}
      />
      <IconButton icon={ChevronLeft} label={words.back} onClick={go(index - 1)} />
      <div className={styles.slider}>
        {track && <div className={styles.track}>{track}</div>}
        <input
          type="range"
          aria-label={words.position}
          aria-valuetext={words.moveOf(index, last)}
          max={last}
          value={index}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      </div>
      <IconButton
        ref={catchFocus}
        icon={ChevronRight}
        label={words.forward}
        onClick={go(index + 1)}
      />
      <IconButton
        icon={ChevronLast}
        label={words.last}
        className={styles.roomy}
        onClick={go(last)}
      />
      {children}
    </div>
  );
}
