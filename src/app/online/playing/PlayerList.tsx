import { Eye, Hourglass, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { SECOND_MS } from '../../../../machines/core/units.ts';
import { formatTableId } from '../../../online/ids.ts';
import type { Status } from '../../../online/protocol.ts';
import { formatTime } from '../../../text/clock.ts';
import { formats } from '../../../text/format.ts';
import { tableWords } from '../../../text/messages/online.ts';
import { People, Person } from '../../../ui/Avatar.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { eveningWords } from '../eveningWords.ts';
import { ConnectionNotice } from '../connection/ConnectionNotice.tsx';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import { namesAt, type VisitProps } from '../parts/props.ts';
import { presenceOf, PresenceSign } from '../parts/SeatList.tsx';
import { useSecondsLeft } from '../parts/useSecondsLeft.ts';

/** A connected player sees no countdown until then. */
const COUNTDOWN_FROM_S = 20;

function useCountdown(status: Status, names: readonly string[]): string | undefined {
  const { deadline, absence, seats, present } = status;
  const words = useText(onlineWords);
  const { list } = useText(formats);
  const { endsIn } = useText(eveningWords);
  const seconds = useSecondsLeft(status, deadline?.leftMs);
  const untilEnd = useSecondsLeft(status, absence?.endsByItself ? absence.leftMs : undefined);
  if (untilEnd !== undefined) return endsIn(untilEnd);
  if (!deadline || seconds === undefined) return undefined;
  if (seconds > COUNTDOWN_FROM_S && deadline.seats.every((seat) => present.includes(seat)))
    return undefined;
  if (deadline.seats.some((seat) => seats.includes(seat))) return words.youSitOut(seconds);
  const slow = names.filter((_, seat) => deadline.seats.includes(seat));
  return words.sitsOut(list(slow), slow.length, seconds);
}

/** What the move that is awaited has left in a slow game. Not every board has a clock. */
function DaysLeft({ status }: VisitProps): ReactNode {
  const { clocks = [], awaited, version } = status;
  const language = useLanguage();
  const leftMs = Math.min(...awaited.map((seat) => clocks[seat] ?? 0));
  // A clock starts with the first move.
  const seconds = useSecondsLeft(status, version > 0 ? leftMs : undefined) ?? leftMs / SECOND_MS;
  return (
    <p role="timer">
      <Hourglass aria-hidden /> {formatTime(seconds * SECOND_MS, language)}
    </p>
  );
}

/** This device's part if it has no seat, and else how many others watch. */
function Watching({ status, game, isInMiddle }: VisitProps): ReactNode {
  const { watching } = useText(onlineWords);
  const words = useText(eveningWords);
  const { people, seats, over, code } = status;
  const count = people.filter(({ seat, isPresent }) => seat === null && isPresent).length;
  if (isInMiddle) {
    return (
      <p>
        {words.joinAt} <b>{formatTableId(code)}</b>
      </p>
    );
  }
  if (seats.length > 0 && count === 0) return null;
  const line = people.filter(({ seat, bot }) => seat === null && !bot);
  const place = line.toSorted((a, b) => a.turn - b.turn).findIndex(({ isOwn }) => isOwn);
  const whenSeated = place < game.players.max ? words.inNextGame : words.inLine;
  const own = place === -1 || over ? watching : whenSeated;
  return (
    <p>
      <Eye aria-hidden />
      {seats.length === 0 ? own : <span aria-hidden>{count}</span>}
      {seats.length > 0 && <span className="sr-only">{words.watchers(count)}</span>}
    </p>
  );
}

/** One line above the board: who is connected and whose turn it is, unless something matters more. */
export function PlayerList(props: VisitProps): ReactNode {
  const { status, connection } = props;
  const words = useText(onlineWords);
  const { hintsOn } = useText(tableWords);
  const names = namesAt(status, useLanguage());
  const countdown = useCountdown(status, names);
  if (connection.hasTag('delayed')) return <ConnectionNotice connection={connection} />;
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
      {status.days !== undefined && !status.over && <DaysLeft {...props} />}
      <Watching {...props} />
      {status.hints && (
        <p title={hintsOn}>
          <Lightbulb role="img" aria-label={hintsOn} />
        </p>
      )}
    </>
  );
}
