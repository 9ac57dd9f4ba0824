import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { classes } from '../ui/classes.ts';
import { useText } from '../ui/settings.ts';
import styles from './ClockFace.module.css';
import { tableWords } from './messages.ts';
import { formatTime, timesAt, type Clock } from './timekeeper.ts';

interface ClockFaceProps {
  readonly seat: number;
  readonly name: string;
}

const TICK_MS = 100;
const LOW_MS = 20_000;

export const TableClock = createContext<Clock | null>(null);

/** A board puts this where a seat's time belongs. Without a clock it shows nothing. */
export function ClockFace({ seat, name }: ClockFaceProps): ReactNode {
  const clock = use(TableClock);
  const words = useText(tableWords);
  const [now, setNow] = useState(0);
  const isRunning = clock?.running?.seat === seat;

  useEffect(() => {
    if (!isRunning) return undefined;
    const ticker = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, [isRunning]);

  if (!clock) return null;
  const ms = timesAt(clock, now)[seat] ?? 0;
  return (
    <span
      role="timer"
      aria-label={words.timeOf(name)}
      className={classes(styles.face, isRunning && styles.running, ms < LOW_MS && styles.low)}
    >
      {formatTime(ms)}
    </span>
  );
}
