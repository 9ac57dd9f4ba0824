import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usualLevel } from '../../../../machines/core/advisor.ts';
import { formatTableId } from '../../../online/ids.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Note } from '../../../ui/Fields.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { useWakeLock } from '../../game/duringPlay.ts';
import { routes } from '../../shell/routes.ts';
import { eveningWords } from '../eveningWords.ts';
import { ConnectionNotice } from '../connection/ConnectionNotice.tsx';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import { Terms } from '../parts/Terms.tsx';
import { Panel } from '../../shell/Panel.tsx';
import { namesAt, type VisitProps } from '../parts/props.ts';
import { PushSwitch } from '../push/PushSwitch.tsx';
import { FEW_SEATS, SeatList } from '../parts/SeatList.tsx';
import { request } from '../connection/server.ts';
import { ShareLink } from '../inviting/ShareLink.tsx';
import { useReach } from '../connection/useReach.ts';

export function InvitationLink({ status, connection, title, isInMiddle }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  return (
    <ShareLink
      reach={useReach(connection.context.socket)}
      route={routes.invitation(status.code)}
      label={words.invitationLink}
      message={words.shareText(title)}
      isOnlyShown={isInMiddle}
    >
      <p className={styles.code}>
        <small>{words.code}</small> <b>{formatTableId(status.code)}</b>
      </p>
    </ShareLink>
  );
}

/** Computers take the seats that the game cannot do without. */
function StartButton({ status, game, host }: VisitProps): ReactNode {
  const words = useText(eveningWords);
  const open = [...status.players.keys()].filter((seat) => status.players[seat] === null);
  const seated = status.players.length - open.length;
  const needed = open.slice(0, Math.max(0, game.players.min - seated));

  async function start(): Promise<void> {
    for (const seat of needed) await request(host, 'fill', { seat, level: usualLevel(game) });
    if (needed.length < open.length) await request(host, 'start', {});
  }

  return (
    <Button tone="accent" icon={Play} onClick={() => void start()}>
      {needed.length > 0 ? words.startWithComputers(needed.length) : words.startWith(seated)}
    </Button>
  );
}

export function WaitingRoom(props: VisitProps): ReactNode {
  const { status, connection, send, title, isInMiddle } = props;
  const words = useText(onlineWords);
  const evening = useText(eveningWords);
  const [isLeaving, setLeaving] = useState(false);
  const leaveLabel = status.isCreator ? words.cancelTable : words.leave;
  const open = status.players.filter((name) => name === null).length;
  const hasGuest = status.people.some(({ bot, isOwn }) => !bot && !isOwn);
  const [creator] = namesAt(status, useLanguage()).filter((_, seat) =>
    status.creatorSeats.includes(seat),
  );
  const heading = open > FEW_SEATS ? evening.whoComes : words.waitingFor(open);
  useWakeLock(isInMiddle);

  return (
    <Panel wide isLarge={isInMiddle} title={isInMiddle ? evening.scanToJoin(title) : heading}>
      <InvitationLink {...props} />
      <div className={styles.arrivals}>
        <SeatList {...props} />
        {status.isCreator && hasGuest && <StartButton {...props} />}
        {!status.isCreator && creator && open > 1 && <Note>{evening.startsSoon(creator)}</Note>}
        <Terms {...props} />
        {status.days !== undefined && status.seats.length > 0 && <PushSwitch {...props} />}
        <ConnectionNotice connection={connection} />
        {!isInMiddle && (
          <Button tone="quiet" onClick={() => setLeaving(true)}>
            {leaveLabel}
          </Button>
        )}
      </div>
      {isLeaving && (
        <Confirm
          question={status.isCreator ? words.cancelQuestion : words.leaveQuestion}
          answers={[{ label: leaveLabel, move: 'leave' }]}
          send={() => send({ type: 'leave' })}
          onClose={() => setLeaving(false)}
        />
      )}
    </Panel>
  );
}
