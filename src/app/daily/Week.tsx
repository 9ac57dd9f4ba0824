import { Check, Equal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../ui/settings.ts';
import styles from './daily.module.css';
import { daysBefore, outcomeOf, type Results } from './days.ts';
import { dailyWords } from './messages.ts';

const WEEK = [6, 5, 4, 3, 2, 1, 0];
const SIGNS = { won: Check, lost: X, drawn: Equal };

export function weekUpTo(day: string): string[] {
  return WEEK.map((ago) => daysBefore(day, ago));
}

interface WeekProps {
  readonly results: Results;
  readonly today: string;
  /** The day whose result is shown. */
  readonly chosen: string | undefined;
  readonly onChoose: (day: string) => void;
}

export function Week({ results, today, chosen, onChoose }: WeekProps): ReactNode {
  const words = useText(dailyWords);
  const weekdays = new Intl.DateTimeFormat(useLanguage(), { weekday: 'short', timeZone: 'UTC' });
  return (
    <ol className={styles.week} aria-label={words.week}>
      {weekUpTo(today).map((day) => {
        const score = results[day] ?? undefined;
        const outcome = score && outcomeOf(score);
        const Sign = outcome && SIGNS[outcome];
        return (
          <li key={day} data-outcome={outcome} aria-current={day === today && 'date'}>
            <button
              type="button"
              disabled={!score}
              aria-pressed={day === chosen}
              onClick={() => onChoose(day)}
            >
              {weekdays.format(Date.parse(day))}
              <span role="img" aria-label={outcome ? words.outcomes[outcome] : words.notPlayed}>
                {Sign && <Sign />}
              </span>
              <small>{score?.join(':')}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
