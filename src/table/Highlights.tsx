import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Seat } from '../../machines/core/types.ts';
import type { Frame } from '../../machines/host/protocol.ts';
import { Avatar, usePlayerColour } from '../ui/Avatar.tsx';
import { afterPaint } from '../ui/motion.ts';
import { language } from '../ui/settings.ts';
import styles from './Highlights.module.css';
import type { GamePage, Highlight } from './page.ts';
import { bringsLogAnew } from './stage.ts';

const SHOWN_MS = 2200;
const SPARKS = 12;
const CONFETTI = 48;
/** Its multiples scatter evenly between 0 and 1, and never form rows. */
const GOLDEN = 0.618;

interface ParticlesProps {
  readonly count: number;
  readonly seat: Seat;
}

function Particles({ count, seat }: ParticlesProps): ReactNode {
  const colour = usePlayerColour(seat);
  return Array.from({ length: count }, (_, index) => (
    <i
      key={index}
      style={{
        color: colour,
        '--place': (index + 1 / 2) / count,
        '--chance': (index * GOLDEN) % 1,
      }}
    />
  ));
}

/** Shows its children for a moment. With reduced motion there is no animation to end it. */
function Briefly({ children }: { readonly children: ReactNode }): ReactNode {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return !isGone && children;
}

function Ribbon({ text, seats }: Highlight): ReactNode {
  const [first = 0] = seats;
  return (
    <div className={styles.ribbon} style={{ '--tint': usePlayerColour(first) }} data-highlight>
      <Particles count={SPARKS} seat={first} />
      {seats.map((seat) => (
        <Avatar key={seat} seat={seat} />
      ))}
      <b>{text}</b>
    </div>
  );
}

/** The latest highlight that has happened on this screen. It comes after its move has been painted. */
function useHighlight(page: GamePage, frame: Frame): (Highlight & { version: number }) | undefined {
  const [latest, setLatest] = useState<Highlight & { version: number }>();
  const noted = useRef(frame);
  useEffect(() => {
    const isNew = frame !== noted.current && frame.by !== null && !bringsLogAnew(frame);
    noted.current = frame;
    if (!isNew) return;
    const [found] = frame.entries.flatMap((entry) => page.highlight?.(entry, language.get()) ?? []);
    if (found) afterPaint(() => setLatest({ ...found, version: frame.version }));
  }, [frame, page]);
  return latest;
}

interface HighlightsProps {
  readonly page: GamePage;
  readonly frame: Frame;
  /** The people at this screen. */
  readonly seats: readonly Seat[];
  readonly isDecided: boolean;
  /** Set once the last move has been seen. */
  readonly winners?: readonly Seat[];
}

/** Shows a game's highlights and the winner's confetti. The ribbon lies on the log, so that the board stays in sight. */
export function Highlights({ page, frame, seats, isDecided, winners }: HighlightsProps): ReactNode {
  const highlight = useHighlight(page, frame);
  const [wasDecided] = useState(isDecided);
  // Nobody wants confetti for having lost.
  const winner = winners?.find((seat) => seats.length === 0 || seats.includes(seat));
  const confettiSeat = useDeferredValue(wasDecided ? undefined : winner);
  return (
    <div className={styles.overlay} style={{ '--shown': `${SHOWN_MS}ms` }} aria-hidden>
      {highlight && (
        <Briefly key={highlight.version}>
          <Ribbon {...highlight} />
        </Briefly>
      )}
      {confettiSeat !== undefined && (
        <Briefly>
          <div className={styles.confetti} data-confetti>
            <Particles count={CONFETTI} seat={confettiSeat} />
          </div>
        </Briefly>
      )}
    </div>
  );
}
