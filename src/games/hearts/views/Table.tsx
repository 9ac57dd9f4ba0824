import { ArrowLeft, ArrowRight, ArrowUp, Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, Seat } from 'spieltisch/core';
import {
  OutMark,
  Plate,
  RoundTable,
  Trick,
  useLanguage,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import type { Hearts } from '../../../../machines/hearts/types.ts';
import { directionOf, passWords } from '../../../../machines/hearts/messages/log.ts';
import { cardsOf, seatAfter, topOf } from '../../../../machines/hearts/rules.ts';
import { boardWords } from '../messages/board.ts';
import styles from './hearts.module.css';
import { Signs } from './Turn.tsx';

export const DECK_ANCHOR = 'deck';
const ARROWS = { left: ArrowLeft, right: ArrowRight, across: ArrowUp, none: Ban };

interface TableProps extends BoardProps<Hearts> {
  readonly near: Seat;
  /** Lies where the near seat will play. */
  readonly children?: ReactNode;
}

/** The cards that the near seat has just passed to this one, or the trick that it has just taken. */
function takenBy(seat: Seat, { seen, near }: TableProps): readonly Card[] {
  if (seen.mover === null) return seat === seatAfter(seen, near, seen.passBy) ? seen.passed : [];
  const last = seen.tricks.at(-1);
  return last && topOf(last).seat === seat ? cardsOf(last) : [];
}

function Player({ seat, ...props }: TableProps & { readonly seat: Seat }): ReactNode {
  const { seen, mover, forfeited } = props;
  const words = useText(boardWords);
  const isPassing = seen.mover === null && seen.passBy !== 0;
  const taken = seen.taken[seat] ?? 0;
  return (
    <Plate
      seat={seat}
      score={seen.scores[seat]}
      isMover={isPassing ? !seen.hasPassed[seat] : seat === mover}
      takes={takenBy(seat, props)}
      mark={<OutMark forfeited={forfeited} seat={seat} />}
    >
      <b className={styles.taken} data-any={taken > 0 || undefined}>
        {isPassing && seen.hasPassed[seat] ? (
          <Check role="img" aria-label={words.hasPassed} />
        ) : (
          `+${taken}`
        )}
        {!isPassing && <span className="sr-only"> {words.inThisHand}</span>}
      </b>
    </Plate>
  );
}

export function Table(props: TableProps): ReactNode {
  const { seen, players, near, children } = props;
  const language = useLanguage();
  const direction = directionOf(seen.passBy);
  const Arrow = ARROWS[direction];
  const plates = players.map((_, seat) => <Player key={seat} {...props} seat={seat} />);
  return (
    <RoundTable near={near} plates={plates}>
      {seen.mover === null ? (
        <p className={styles.direction}>
          <Arrow aria-hidden data-anchor={DECK_ANCHOR} /> {passWords[language][direction]}
          <Signs cards={seen.passed} />
        </p>
      ) : (
        <Trick plays={seen.trick} best={seen.trick.length > 1 ? topOf(seen.trick).seat : undefined}>
          {children}
        </Trick>
      )}
    </RoundTable>
  );
}
