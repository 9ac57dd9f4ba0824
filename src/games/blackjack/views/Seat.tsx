import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import {
  Avatar,
  classes,
  CountUp,
  memoByValue,
  Name,
  usePlayerColour,
  useText,
} from 'spieltisch/react';
import { outcomes } from '../../../../machines/blackjack/messages/log.ts';
import type { SeenHand, SeenSeat } from '../../../../machines/blackjack/observation.ts';
import { boardWords } from '../messages/board.ts';
import { Chip } from './Chip.tsx';
import { insuranceText, stakeText } from './figures.ts';
import { HandView, type DealtCard } from './HandView.tsx';
import { pillWidth, type SeatBox } from './seating/measures.ts';
import styles from './Seats.module.css';

const PAIR = 2;

interface SeatProps {
  readonly place: SeenSeat;
  readonly seat: number;
  readonly name: string;
  readonly box: SeatBox;
  readonly round: number;
  readonly online: boolean;
  /** The hand that is being played. */
  readonly openHand: number | undefined;
  readonly isMover: boolean;
  /** Whether it is this device's, at a table that others share. */
  readonly isOwn: boolean;
  /** Given where a stake has its line to itself, so that there may be room for a word. */
  readonly font: number | undefined;
}

/**
 * A split moves the first two cards, so those travel by what they are. Later ones travel by where
 * they lie, since across devices each comes face down until the server has answered.
 */
function dealtCards(
  hand: SeenHand,
  index: number,
  { seat, round, online }: SeatProps,
): DealtCard[] {
  const cards: readonly DealtCard['card'][] = hand.awaitsCard ? [...hand.cards, null] : hand.cards;
  return cards.map((card, place) => {
    const isDrawn = place >= PAIR;
    const name = isDrawn ? `${index} ${place}` : `${card} ${cards.indexOf(card) < place}`;
    return { card, name: `${seat} ${round} ${name}`, turnsUp: isDrawn && online };
  });
}

interface StakeProps {
  readonly hand: SeenHand;
  readonly hasRoomFor: (text: string) => boolean;
}

function Stake({ hand, hasRoomFor }: StakeProps): ReactNode {
  const words = useText(boardWords);
  const outcomeNames = useText(outcomes);
  const figure = stakeText(hand, useText(formats));
  if (hand.result) {
    const outcome = outcomeNames[hand.result.outcome];
    return (
      <p key="result" className={styles.result} data-sign={Math.sign(hand.result.net)}>
        <span className={hasRoomFor(outcome + figure) ? undefined : 'sr-only'}>{outcome} </span>
        <b>{figure}</b>
      </p>
    );
  }
  return (
    <p className={styles.stake}>
      <Chip value={hand.bet} />
      <span aria-hidden>{figure}</span>
      <span className="sr-only">{words.stake(figure)}</span>
    </p>
  );
}

function Insurance({ place }: Pick<SeatProps, 'place'>): ReactNode {
  const words = useText(boardWords);
  const format = useText(formats);
  return (
    <p className={styles.insurance}>
      <ShieldCheck role="img" aria-label={words.insured(format.number(place.insurance))} />
      {insuranceText(place, format)}
    </p>
  );
}

export const Seat = memoByValue(function Seat(props: SeatProps): ReactNode {
  const { place, seat, name, box, openHand, isMover, isOwn, font } = props;
  const words = useText(boardWords);
  const { hands, status } = place;
  const { left, top, width, height } = box;
  // The shoe is at the top right, so a card flies over the seats that are nearer to it.
  const zIndex = Math.round(top - left);
  return (
    <li
      className={classes(styles.seat, isMover && styles.mover, status !== 'playing' && styles.away)}
      style={{ left, top, width, height, zIndex, '--colour': usePlayerColour(seat) }}
    >
      <div className={classes(styles.hands, box.isFlat && styles.flat)}>
        {hands.length === 0 && <div className={styles.box} />}
        {hands.map((hand, index) => {
          const room = box.hands[index] ?? 0;
          const cards = dealtCards(hand, index, props);
          return (
            <div
              key={index}
              role="group"
              aria-label={words.handOf(name, index + 1, hands.length)}
              aria-current={index === openHand}
              className={styles.wager}
              style={{ width: room }}
            >
              {cards.length === 0 ? (
                <div className={styles.box} />
              ) : (
                <HandView cards={cards} count={hand} isOpen={index === openHand} />
              )}
              <Stake
                hand={hand}
                hasRoomFor={(text) => font !== undefined && pillWidth(text, font) <= room}
              />
            </div>
          );
        })}
      </div>
      <p className={styles.label}>
        <Avatar seat={seat} />
        <b data-own={isOwn || undefined}>
          <Name seat={seat} />
        </b>
        <span className={styles.chips}>
          {status === 'playing' ? <CountUp value={place.chips} /> : words.status[status]}
        </span>
      </p>
      {place.insurance > 0 && <Insurance place={place} />}
    </li>
  );
});
