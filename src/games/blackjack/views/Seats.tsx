import { useCallback, useMemo, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { Scroller, useSize, useText, type Size } from 'spieltisch/react';
import type { Observation } from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import { contentOf } from './figures.ts';
import { Seat } from './Seat.tsx';
import { rowPlansFor, seatingOf } from './seating/seating.ts';
import styles from './Seats.module.css';

/** The seats are in the page at once. Their true size follows before they are painted. */
const UNMEASURED: Size = { width: 360, height: 400, card: 60, fontSize: 16 };

interface SeatsProps {
  readonly seen: Observation;
  readonly names: readonly string[];
  /** The seats of the people at this screen. */
  readonly own: readonly number[];
}

interface ScrollingProps {
  /** Of the seat that is to decide. */
  readonly top: number | undefined;
  readonly children: ReactNode;
}

/** The last resort, where not even the smallest cards fit. */
function Scrolling({ top, children }: ScrollingProps): ReactNode {
  const words = useText(boardWords);
  const follow = useCallback((area: HTMLDivElement | null) => area?.scrollTo({ top }), [top]);
  return (
    <Scroller ref={follow} label={words.seats} className={styles.scrolling}>
      {children}
    </Scroller>
  );
}

function Seated({ seen, names, own, area }: SeatsProps & { readonly area: Size }): ReactNode {
  const words = useText(boardWords);
  const format = useText(formats);
  const { seats, active, online, round } = seen;
  const openHandOf = (seat: number): number | undefined =>
    seen.phase === 'playersHands' && active?.seat === seat ? active.hand : undefined;
  const plans = useMemo(() => rowPlansFor(seats.length, area), [seats.length, area]);
  const contents = seats.map((place, seat) => contentOf(place, openHandOf(seat), format, words));
  const { card, isSmall, index, step, font, line, boxes, labelWidth, height } = seatingOf(
    contents,
    plans,
    area,
  );
  const isInLines = labelWidth !== undefined;

  const list = (
    <ul
      aria-label={words.seats}
      className={styles.seats}
      data-lines={isInLines}
      data-small-cards={isSmall}
      data-totals={isInLines || isSmall ? 'apart' : 'on cards'}
      style={{
        height,
        fontSize: font,
        '--card': `${card}px`,
        '--index-size': `${index}px`,
        '--least-step': `${step}px`,
        '--text-line': `${line}px`,
        '--label': `${labelWidth ?? 0}px`,
      }}
    >
      {boxes.map((box, seat) => {
        const place = seats[seat];
        return (
          place && (
            <Seat
              key={seat}
              {...{ place, seat, box, round, online }}
              name={names[seat] ?? ''}
              openHand={openHandOf(seat)}
              isMover={online ? seen.deciding.includes(seat) : active?.seat === seat}
              isOwn={online && own.includes(seat)}
              font={isInLines || isSmall ? undefined : font}
            />
          )
        );
      })}
    </ul>
  );
  if (height <= area.height) return list;
  return <Scrolling top={active ? boxes[active.seat]?.top : undefined}>{list}</Scrolling>;
}

export function Seats(props: SeatsProps): ReactNode {
  const [area = UNMEASURED, watch] = useSize();
  return (
    <div ref={watch} className={styles.area} data-seats>
      <Seated {...props} area={area} />
    </div>
  );
}
