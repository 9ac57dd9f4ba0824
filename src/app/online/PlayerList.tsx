import { Eye, Hourglass, Lightbulb } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { SECOND_MS } from '../../../machines/core/units.ts';
import type { Status } from '../../online/protocol.ts';
import { formats } from '../../text/format.ts';
import { tableWords } from '../../text/messages/online.ts';
import { People, Person } from '../../ui/Avatar.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { LineState } from './LineState.tsx';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import { namesAt, type VisitProps } from './props.ts';
import { presenceOf, PresenceSign } from './SeatList.tsx';

/** Somebody who is there is not hurried until then. */
const COUNTDOWN_FROM_S = 20;

function useSecondsLeft(deadline: Status['deadline']): number | undefined {
  const [left, setLeft] = useState<number>();
  useEffect(() => {
    if (!deadline) return undefined;
    const dueAt = performance.now() + deadline.leftMs;
    const tick = (): void =>
      setLeft(Math.max(0, Math.round((dueAt - performance.now()) / SECOND_MS)));
    const timer = setInterval(tick, SECOND_MS);
    tick();
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline && left;
}

function useCountdown(
  { deadline, seats, present }: Status,
  names: readonly string[],
): string | undefined {
  const words = useText(onlineWords);
  const { list } = useText(formats);
  const seconds = useSecondsLeft(deadline);
  if (!deadline || seconds === undefined) return undefined;
  if (seconds > COUNTDOWN_FROM_S && deadline.seats.every((seat) => present.includes(seat)))
    return undefined;
  if (deadline.seats.some((seat) => seats.includes(seat))) return words.youSitOut(seconds);
  const slow = names.filter((_, seat) => deadline.seats.includes(seat));
  return words.sitsOut(list(slow), slow.length, seconds);
}

/** One line above the board: who is connected and whose turn it is, unless something matters more. */
export function PlayerList({ status, connection }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  const { hintsOn } = useText(tableWords);
  const names = namesAt(status, useLanguage());
  const countdown = useCountdown(status, names);
  if (connection.hasTag('delayed')) return <LineState connection={connection} />;
  if (status.fault !== undefined) return <p role="alert">{status.fault}</p>;
  if (countdown) {
    return (
      <p role="timer" className={styles.countdown}>
        <Hourglass aria-hidden /> {countdown}
      </p>
    );
  }
  return (
    <>
      <ul aria-label={words.table}>
        <People names={names}>
          {names.map((_, seat) => {
            const presence = presenceOf(status, seat);
            return (
              <li key={seat} aria-current={status.awaited.includes(seat)}>
                <PresenceSign presence={presence} />
                <Person seat={seat} />
                <small className={presence === 'away' && names.length <= 2 ? undefined : 'sr-only'}>
                  {words.presence[presence]}
                </small>
              </li>
            );
          })}
        </People>
      </ul>
      {status.seats.length === 0 && (
        <p>
          <Eye aria-hidden /> {words.watching}
        </p>
      )}
      {status.hints && (
        <p title={hintsOn}>
          <Lightbulb role="img" aria-label={hintsOn} />
        </p>
      )}
    </>
  );
}
