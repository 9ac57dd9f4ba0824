import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../../ui/settings.ts';
import { defaultWords } from '../messages.ts';
import { AnyCard } from '../observation/Cards.tsx';
import type { Plain } from '../observation/shape.ts';
import styles from './Hand.module.css';
import { includes, withStep, type Step } from './steps.ts';
import type { Choice } from './useChoice.ts';

/** So much of each card stays in sight, for its index and for a finger. */
const LEAST_STEP = { px: 27, share: 0.36 };

export interface Held {
  readonly face: Plain;
  /** What a tap on it chooses. */
  readonly step: Step | undefined;
}

interface HandProps {
  readonly label: string;
  readonly cards: readonly Held[];
  readonly choice: Choice;
}

function columnsFor(count: number, area: HTMLElement): number {
  const card = Number.parseFloat(getComputedStyle(area).getPropertyValue('--card'));
  const step = Math.max(LEAST_STEP.px, LEAST_STEP.share * card);
  const most = Math.max(1, Math.floor((area.clientWidth - card) / step) + 1);
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}

function HeldCard({ face, step, choice }: Held & Pick<HandProps, 'choice'>): ReactNode {
  const words = useText(defaultWords);
  const isChosen = step !== undefined && includes(choice.steps, step);
  const isOpen = isChosen || (step && withStep(choice.routes, choice.steps, step));
  const isHinted = step !== undefined && includes(choice.hinted, step);
  return (
    <button
      type="button"
      aria-pressed={isChosen}
      data-step={isOpen ? step?.field : undefined}
      data-unavailable={!isOpen || undefined}
      data-hinted={isHinted || undefined}
      onClick={() => (isOpen && step ? choice.toggle(step) : choice.refuse('cardIsOff'))}
    >
      <AnyCard value={face} />
      {isHinted && <span className="sr-only">{words.hinted}</span>}
      {!isOpen && <span className="sr-only">{words.cardIsOff}</span>}
    </button>
  );
}

/** Cards in a fan, or in rows of equal length where one would hide too much of each. */
export function Hand({ label, cards, choice }: HandProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const count = cards.length;
  const [columns, setColumns] = useState(count);
  const isInPlay = cards.some(({ step }) => step);

  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return undefined;
    const measure = (): void => setColumns(columnsFor(count, element));
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [count]);

  return (
    <div ref={area} role="group" aria-label={label} className={styles.hand}>
      <div className={styles.fan} style={{ '--columns': Math.max(1, columns) }}>
        {cards.map((card, place) =>
          isInPlay ? (
            <HeldCard key={place} {...card} choice={choice} />
          ) : (
            <AnyCard key={place} value={card.face} />
          ),
        )}
      </div>
    </div>
  );
}
