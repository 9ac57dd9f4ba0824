import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { formatTableId } from '../../online/ids.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { routes } from '../routes.ts';
import { forgetTable } from './keptTables.ts';
import { LineState } from './LineState.tsx';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import { Terms } from './parts.tsx';
import { Panel } from '../Panel.tsx';
import type { Scene } from './scene.ts';
import { SeatList } from './SeatList.tsx';
import { ShareLink } from './ShareLink.tsx';
import { useReach } from './useReach.ts';

export function InvitationLink({ status, state, title }: Scene): ReactNode {
  const words = useText(onlineWords);
  return (
    <ShareLink
      reach={useReach(state.context.line)}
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

export function WaitingRoom(scene: Scene): ReactNode {
  const { status, state, request } = scene;
  const words = useText(onlineWords);
  const [isLeaving, setLeaving] = useState(false);
  const leaveLabel = status.isCreator ? words.cancelTable : words.leave;

  async function leave(): Promise<void> {
    if (!(await request('leave', {}))) return;
    forgetTable(status.table);
    toast.set(null);
    navigate(routes.setup(status.game), { replace: true });
  }

  return (
    <Panel wide title={words.waitingFor(status.players.filter((name) => name === null).length)}>
      <InvitationLink {...scene} />
      <div className={styles.arrivals}>
        <SeatList {...scene} />
        <Terms {...scene} />
        <LineState state={state} />
        <Button tone="quiet" onClick={() => setLeaving(true)}>
          {leaveLabel}
        </Button>
      </div>
      {isLeaving && (
        <Confirm
          question={status.isCreator ? words.cancelQuestion : words.leaveQuestion}
          answers={[{ label: leaveLabel, move: 'leave' }]}
          send={() => void leave()}
          onClose={() => setLeaving(false)}
        />
      )}
    </Panel>
  );
}
