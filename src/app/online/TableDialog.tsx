import { Eye, Flag, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { tableWords } from '../../text/messages/online.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { useText } from '../../ui/settings.ts';
import { routes } from '../routes.ts';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';
import type { VisitProps } from './props.ts';
import { SeatList } from './SeatList.tsx';
import { request } from './server.ts';
import { ShareLink } from './ShareLink.tsx';
import { useReach } from './useReach.ts';
import { InvitationLink } from './WaitingRoom.tsx';

/** Who is at the table, the links to it, and the way out of its game. */
export function TableDialog({
  onClose,
  ...props
}: VisitProps & { readonly onClose: () => void }): ReactNode {
  const { status, connection, game, host } = props;
  const { token } = connection.context;
  const words = useText(onlineWords);
  const { hintsOn, hintsOff } = useText(tableWords);
  const reach = useReach();
  const [next, setNext] = useState<'watch' | 'move' | 'leave' | null>(null);
  const endsGame = status.players.length === 2 && game.players.min === 2;
  const [leave, leaveQuestion] = endsGame
    ? [words.resign, words.resignQuestion]
    : [words.leave, words.leaveQuestion];

  if (next === 'leave') {
    return (
      <Confirm
        question={leaveQuestion}
        answers={[{ label: leave, move: 'leave' }]}
        send={() => void request(host, 'leave', {})}
        onClose={onClose}
      />
    );
  }
  if (next === 'watch') {
    return (
      <Dialog key={next} title={words.letWatch} onClose={onClose}>
        <InvitationLink {...props} />
        <Note>{words.watchDetail}</Note>
      </Dialog>
    );
  }
  if (next === 'move' && token !== undefined) {
    return (
      <Dialog key={next} title={words.moveSeat} onClose={onClose}>
        <Complaint>{words.keepPrivate}</Complaint>
        <ShareLink
          reach={reach}
          route={routes.privateSeat(status.table, token)}
          label={words.privateLink}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.table} onClose={onClose}>
      <SeatList {...props} />
      <Note>{status.hints ? hintsOn : hintsOff}</Note>
      <div className={styles.choices}>
        <Button icon={Eye} onClick={() => setNext('watch')}>
          {words.letWatch}
        </Button>
        {status.seats.length > 0 && (
          <Button icon={Smartphone} onClick={() => setNext('move')}>
            {words.moveSeat}
          </Button>
        )}
        {status.mayLeave && (
          <Button icon={Flag} onClick={() => setNext('leave')}>
            {leave}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
