import { use, type ReactNode } from 'react';
import type { Card as Code } from '../../machines/core/cards.ts';
import type { Seat } from '../../machines/core/types.ts';
import { ClockFace } from '../table/ClockFace.tsx';
import { Names, Person } from '../ui/Avatar.tsx';
import { Card } from '../ui/Card.tsx';
import { classes } from '../ui/classes.ts';
import { CountUp } from '../ui/CountUp.tsx';
import { useText } from '../ui/settings.ts';
import { kitWords } from './messages.ts';
import styles from './Plate.module.css';
import { seatAnchor } from './seating.ts';

/** A larger hand has its count beside them. */
const MOST_BACKS = 4;

interface PlateProps {
  readonly seat: Seat;
  /** A number counts up to each new value. */
  readonly score?: ReactNode;
  /** Whether the game waits for this player. */
  readonly isMover?: boolean;
  /** How many cards they hold out of sight. */
  readonly backs?: number;
  /** Where a new one of those flies from. */
  readonly from?: string;
  /** Cards that fly to this player and are gone, such as the trick that they have taken. */
  readonly takes?: readonly Code[];
  /** Stands beside the name, such as a dealer's button. */
  readonly mark?: ReactNode;
  readonly className?: string;
  /** Further details. */
  readonly children?: ReactNode;
}

function Backs({ seat, backs = 0, from }: PlateProps): ReactNode {
  const words = useText(kitWords);
  const places = Array.from({ length: backs }, (_, place) => place).slice(-MOST_BACKS);
  return (
    <span role="img" aria-label={words.cards(backs)} className={styles.backs}>
      {places.map((place) => (
        <Card key={place} card={null} data-travel={`back ${seat} ${place}`} data-from={from} />
      ))}
      {backs > MOST_BACKS && <span>{backs}</span>}
    </span>
  );
}

/** A player with their score and their clock. It is as wide as the CSS variable `--plate`. */
export function Plate(props: PlateProps): ReactNode {
  const { seat, score, isMover = false, backs, takes, mark, className, children } = props;
  const words = useText(kitWords);
  const name = use(Names)[seat] ?? '';
  return (
    <div className={classes(styles.plate, className)} aria-current={isMover}>
      <div className={styles.lines}>
        <span className={styles.who}>
          <Person seat={seat} />
          {mark}
        </span>
        {isMover && <span className="sr-only">{words.toMove}</span>}
        {score !== undefined && (
          <span className={styles.score} data-score>
            <span className="sr-only">{words.score}: </span>
            {typeof score === 'number' ? <CountUp value={score} /> : score}
          </span>
        )}
        <div className={styles.details}>
          {backs !== undefined && <Backs {...props} />}
          {children}
          <ClockFace seat={seat} name={name} />
        </div>
      </div>
      <span className={styles.anchor} data-anchor={seatAnchor(seat)} aria-hidden>
        {takes?.map((card) => (
          <Card key={card} card={card} data-travel={card} />
        ))}
      </span>
    </div>
  );
}
