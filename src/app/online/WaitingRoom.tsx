import { useState, type ReactNode } from 'react';
import { formatTableId } from '../../online/ids.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useText } from '../../ui/settings.ts';
import { routes } from '../routes.ts';
import { LineState } from './LineState.tsx';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import { Terms } from './parts.tsx';
import { Panel } from '../Panel.tsx';
import type { VisitProps } from './props.ts';
import { SeatList } from './SeatList.tsx';
import { ShareLink } from './ShareLink.tsx';
import { useReach } from './useReach.ts';

export function InvitationLink({ status, connection, title }: VisitProps): ReactNode {
  const words = useText(onlineWords);
  return (
    <ShareLink
      reach={useReach(connection.context.line)}
      route={routes.invitation(status.table)}
      label={words.invitationLink}
      message={words.shareText(title)}
    >
      <p className={styles.code}>
        <small>{words.code}</small> <b>{formatTableId(status.table)}</b>
      </p>
    </ShareLink>
  );
}

export function WaitingRoom(props: VisitProps): ReactNode {
  const { status, connection, send } = props;
  const words = useText(onlineWords);
  const [isLeaving, setLeaving] = useState(false);
  const leaveLabel = status.isCreator ? words.cancelTable : words.leave;

  return (
    <Panel wide title={words.waitingFor(status.players.filter((name) => name === null).length)}>
      <InvitationLink {...props} />
      <div className={styles.arrivals}>
        <SeatList {...props} />
        <Terms {...props} />
        <LineState connection={connection} />
        <Button tone="quiet" onClick={() => setLeaving(true)}>
          {leaveLabel}
        </Button>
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
