import { Eye } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { offerFocus } from '../ui/keys.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { useText } from '../ui/settings.ts';
import styles from './Cover.module.css';
import { tableWords } from './messages.ts';

interface CoverProps {
  readonly name: string;
  /** What the other player has just done. */
  readonly recap: readonly string[];
  readonly isReady: boolean;
  readonly onUncover: () => void;
}

const FAN = [-2, -1, 0, 1, 2];

let wasLastTapLow = false;
addEventListener('pointerup', ({ clientY }) => (wasLastTapLow = clientY > innerHeight / 2), true);

/** Shown instead of the board, so that no card is in the page. */
export function Cover({ name, recap, isReady, onUncover }: CoverProps): ReactNode {
  const words = useText(tableWords);
  const id = useId();
  const [isButtonHigh] = useState(wasLastTapLow);
  return (
    <div className={classes(styles.cover, isButtonHigh && styles.high)} data-cover>
      <div className={styles.call}>
        <h2 id={`${id}-name`}>
          <small>{words.passTo}</small> <span className="ellipsis">{name}</span>
        </h2>
        <Button
          ref={offerFocus}
          tone="accent"
          icon={Eye}
          className={styles.button}
          aria-disabled={!isReady}
          aria-describedby={`${id}-name ${id}-recap`}
          onClick={onUncover}
        >
          {words.show}
        </Button>
      </div>
      <div className={styles.story}>
        <div className={styles.fan} aria-hidden>
          {FAN.map((place) => (
            <Card key={place} card={null} style={{ '--place': place }} />
          ))}
        </div>
        <Scroller id={`${id}-recap`} className={styles.recap} label={words.recap}>
          {recap.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Scroller>
      </div>
    </div>
  );
}
