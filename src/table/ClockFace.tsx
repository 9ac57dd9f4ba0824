import { createContext, use, useEffect, useReducer, type ReactNode } from 'react';
import { formatTime } from '../text/clock.ts';
import { classes } from '../ui/classes.ts';
import { useLanguage } from '../ui/settings.ts';
import styles from './ClockFace.module.css';
import { tableWords } from './messages.ts';
import type { LiveClock } from './view.ts';

interface ClockFaceProps {
  readonly seat: number;
  readonly name: string;
}

const TICK_MS = 100;
const LOW_MS = 20_000;

export const TableClock = createContext<LiveClock | null>(null);

/** A board puts this where a seat's time belongs. Without a clock it shows nothing. */
export function ClockFace({ seat, name }: ClockFaceProps): ReactNode {
  const clock = use(TableClock);
  const language = useLanguage();
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const isRunning = clock?.running.includes(seat) ?? false;

  useEffect(() => {
    if (!isRunning) return undefined;
    const ticker = setInterval(tick, TICK_MS);
    return () => clearInterval(ticker);
  }, [isRunning]);

  if (!clock) return null;
  const ms = clock.left()[seat] ?? 0;
  return (
    <span
      role="timer"
      aria-label={tableWords[language].timeOf(name)}
      className={classes(styles.face, isRunning && styles.running, ms < LOW_MS && styles.low)}
    >
      {formatTime(ms, language)}
    </span>
  );
}
