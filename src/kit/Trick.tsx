import { use, type ReactNode } from 'react';
import type { Card as Code } from '../../machines/core/cards.ts';
import type { Seat } from '../../machines/core/types.ts';
import { Names } from '../ui/Avatar.tsx';
import { Card } from '../ui/Card.tsx';
import { useText } from '../ui/settings.ts';
import { kitWords } from './messages.ts';
import styles from './RoundTable.module.css';
import { seatAnchor, Seating } from './seating.ts';

interface TrickProps {
  /** In the order of play, and at most one for each seat. */
  readonly plays: readonly { readonly seat: Seat; readonly card: Code }[];
  /** The seat whose card is marked as the highest. */
  readonly best?: Seat;
  /** Lies in front of the near seat until that has played, such as a `Place`. */
  readonly children?: ReactNode;
}

/** Cards in the middle of a `RoundTable`. Each flies from its player and lies towards them. */
export function Trick({ plays, best, children }: TrickProps): ReactNode {
  const words = useText(kitWords);
  const names = use(Names);
  const seating = use(Seating);
  const [near] = seating;
  const isNearFree = !plays.some(({ seat }) => seat === near?.seat);
  return (
    <ol className={styles.trick} aria-label={words.trick}>
      {plays.map(({ seat, card }) => {
        const spot = seating.find((each) => each.seat === seat);
        return (
          <li
            key={seat}
            style={{ '--x': spot?.x, '--y': spot?.y }}
            data-best={seat === best || undefined}
          >
            <span className="sr-only">{names[seat]}: </span>
            <Card key={card} card={card} data-travel={card} data-from={seatAnchor(seat)} />
            {seat === best && <span className="sr-only">{words.best}</span>}
          </li>
        );
      })}
      {children && isNearFree && <li style={{ '--x': near?.x, '--y': near?.y }}>{children}</li>}
    </ol>
  );
}
