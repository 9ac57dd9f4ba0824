import { Eye, Hourglass } from 'lucide-react';
import {
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import type { Seat } from '../../machines/core/types.ts';
import { Person } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { offerFocus } from '../ui/focus.ts';
import { afterPaint } from '../ui/motion.ts';
import { pressProps } from '../ui/press.ts';
import { msSinceKeyPress, onEveryKey, pressesButtons } from '../ui/repeatedPresses.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { useText } from '../ui/settings.ts';
import styles from './Cover.module.css';
import { KEY_PAUSE_MS } from './logic.ts';
import { tableWords } from './messages.ts';

interface CoverProps {
  readonly seat: Seat;
  /** What the other player has just done. */
  readonly recap: readonly string[];
  /** The same as cards. */
  readonly picture?: ReactNode;
  readonly hasCards?: boolean;
  readonly isReady: boolean;
  /** A key is pressed, or was as the cover came. */
  readonly onKey: () => void;
  readonly onUncover: () => void;
}

const FAN = [-2, -1, 0, 1, 2];

let wasLastTapLow = false;
addEventListener('pointerup', ({ clientY }) => (wasLastTapLow = clientY > innerHeight / 2), true);

interface CoverableProps {
  readonly isCovered: boolean;
  readonly children: ReactNode;
}

/**
 * Hides the board, which by then shows only what everybody may see.
 * Building it anew for each turn would make lifting the cover the slowest tap of all.
 */
export function Coverable({ isCovered, children }: CoverableProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isCovered) return;
    area.current?.querySelector('dialog')?.close();
    // Measuring lays the hidden board out now, while the screen changes hands.
    afterPaint(() => area.current?.firstElementChild?.getBoundingClientRect());
  }, [isCovered]);
  const ignore = isCovered ? (event: SyntheticEvent) => event.stopPropagation() : undefined;
  return (
    <div
      ref={area}
      className={styles.coverable}
      data-covered={isCovered || undefined}
      // A finger that was down as the cover came must not press what is now under it.
      onPointerUpCapture={ignore}
      onClickCapture={ignore}
    >
      {children}
    </div>
  );
}

export function Cover(props: CoverProps): ReactNode {
  const { seat, recap, picture, hasCards, isReady, onKey, onUncover } = props;
  const words = useText(tableWords);
  const show = hasCards ? words.show : words.showView;
  const id = useId();
  const [isButtonHigh] = useState(wasLastTapLow);
  const [wasEarly, setWasEarly] = useState(false);
  const asksForPause = wasEarly && !isReady;

  const noteKey = useEffectEvent(onKey);
  const noteAttempt = useEffectEvent(() => setWasEarly(!isReady));
  useLayoutEffect(() => {
    if (msSinceKeyPress() < KEY_PAUSE_MS) noteKey();
    return onEveryKey((key) => {
      if (pressesButtons(key)) noteAttempt();
      noteKey();
    });
  }, []);

  return (
    <div className={classes(styles.cover, isButtonHigh && styles.high)} data-cover>
      <div className={styles.handover}>
        <h2 id={`${id}-name`}>
          <small>{words.passTo}</small> <Person seat={seat} />
        </h2>
        <Button
          ref={offerFocus}
          tone="accent"
          icon={asksForPause ? Hourglass : Eye}
          className={classes(styles.button, asksForPause && styles.asksForPause)}
          aria-disabled={!isReady}
          aria-describedby={`${id}-name ${id}-recap`}
          {...pressProps({ onTap: onUncover })}
        >
          {asksForPause ? words.pauseFirst : show}
        </Button>
      </div>
      <div className={styles.summary}>
        {hasCards && (
          <div className={styles.fan} aria-hidden>
            {FAN.map((place) => (
              <Card key={place} card={null} place={place} />
            ))}
          </div>
        )}
        <Scroller id={`${id}-recap`} className={styles.recap} label={words.recap}>
          {picture}
          {recap.map((sentence, place) => (
            <p key={place}>{sentence}</p>
          ))}
        </Scroller>
      </div>
    </div>
  );
}
