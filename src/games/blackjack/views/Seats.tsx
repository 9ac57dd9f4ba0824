import { ShieldCheck } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { formats } from 'spieltisch/core';
import { classes, CountUp, useText } from 'spieltisch/react';
import { outcomes } from '../../../../machines/blackjack/messages/log.ts';
import type {
  Observation,
  SeenHand,
  SeenSeat,
} from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import { Chip } from './Chip.tsx';
import {
  CARD_PX,
  fitsSideBySide,
  fittingCardWidth,
  PICTURED_CARD_PX,
  ROOMY_CARD_PX,
  SPREAD,
  textScale,
  type Area,
} from './fit.ts';
import { HandView } from './HandView.tsx';
import styles from './Seats.module.css';

function Stake({
  hand,
  isRoomy,
}: {
  readonly hand: SeenHand;
  readonly isRoomy: boolean;
}): ReactNode {
  const words = useText(boardWords);
  const outcomeNames = useText(outcomes);
  const { number, signed } = useText(formats);
  const { result, bet } = hand;
  if (result) {
    return (
      <p className={styles.result} data-sign={Math.sign(result.net)}>
        <span className={isRoomy ? 'ellipsis' : 'sr-only'}>{outcomeNames[result.outcome]}</span>{' '}
        <b>{result.net === 0 ? '±0' : signed(result.net)}</b>
      </p>
    );
  }
  return (
    <p className={styles.stake}>
      <Chip value={bet} />
      <span className="ellipsis" aria-hidden>
        {number(bet)}
      </span>
      <span className="sr-only">{words.stake(number(bet))}</span>
    </p>
  );
}

interface SeatProps {
  readonly seen: Observation;
  readonly place: SeenSeat;
  readonly seat: number;
  readonly name: string;
  readonly isRoomy: boolean;
  readonly isTight: boolean;
  /** Whether it is this device's, at a table that others share. */
  readonly isOwn: boolean;
}

function Seat({ seen, place, seat, name, isRoomy, isTight, isOwn }: SeatProps): ReactNode {
  const words = useText(boardWords);
  const { number, signed } = useText(formats);
  const { hands, status, insurance, insuranceNet } = place;
  const isUp = seen.online ? seen.deciding.includes(seat) : seen.active?.seat === seat;
  return (
    <li className={classes(styles.seat, isUp && styles.up, status !== 'playing' && styles.away)}>
      <div className={styles.hands} data-tight={isTight}>
        {hands.length === 0 && <div className={styles.box} />}
        {hands.map((hand, index) => {
          const isActive = isUp && seen.phase === 'playersHands' && seen.active?.hand === index;
          return (
            <div
              key={index}
              role="group"
              aria-label={words.handOf(name, index + 1, hands.length)}
              aria-current={isActive}
            >
              <HandView hand={hand} owner={`${seat} ${seen.round}`} isOpen={isActive} />
              <Stake hand={hand} isRoomy={isRoomy} />
            </div>
          );
        })}
      </div>
      <p className={styles.label}>
        <b className="ellipsis" data-own={isOwn || undefined}>
          {name}
        </b>
        <span className="ellipsis">
          {status === 'playing' ? <CountUp value={place.chips} /> : words.status[status]}
        </span>
      </p>
      {insurance > 0 && (
        <p className={styles.insurance}>
          <ShieldCheck role="img" aria-label={words.insured(number(insurance))} />
          {insuranceNet === null ? number(insurance) : signed(insuranceNet)}
        </p>
      )}
    </li>
  );
}

function useArea(element: RefObject<HTMLElement | null>): Area {
  const [area, setArea] = useState<Area>({ width: 0, height: 0, rem: 0 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return undefined;
    const measure = (): void => {
      const rem = Number.parseFloat(getComputedStyle(measured).fontSize);
      setArea({ width: measured.offsetWidth, height: measured.offsetHeight, rem });
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element]);
  return area;
}

export function Seats({
  seen,
  names,
  own,
}: {
  readonly seen: Observation;
  readonly names: readonly string[];
  readonly own: readonly number[];
}): ReactNode {
  const words = useText(boardWords);
  const element = useRef<HTMLDivElement>(null);
  const area = useArea(element);
  const card = fittingCardWidth(
    seen.seats.map(({ hands }) => hands.length),
    area,
    seen.seats.some(({ insurance }) => insurance > 0),
  );

  return (
    <div
      ref={element}
      className={styles.area}
      data-seats
      data-crowded={card === CARD_PX.least}
      data-small-cards={card < PICTURED_CARD_PX}
    >
      <ul
        aria-label={words.seats}
        className={styles.seats}
        style={{
          '--fit': `${card}px`,
          '--spread': SPREAD,
          '--seats': seen.seats.length,
          '--unit': `${textScale(card)}rem`,
        }}
      >
        {seen.seats.map((place, seat) => (
          <Seat
            key={seat}
            name={names[seat] ?? ''}
            isOwn={seen.online && own.includes(seat)}
            isRoomy={card >= ROOMY_CARD_PX}
            isTight={!fitsSideBySide(place, area.width)}
            {...{ seen, place, seat }}
          />
        ))}
      </ul>
    </div>
  );
}
