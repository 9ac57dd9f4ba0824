import { Archive, Flag, Smartphone, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ownAnswer } from '../../../online/protocol.ts';
import { tableTerms } from '../../../online/terms.ts';
import { clockWords } from '../../../text/messages/clock.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Complaint, Note } from '../../../ui/Fields.tsx';
import { useLanguage, useText } from '../../../ui/settings.ts';
import { ScoreSheet } from '../../evening/ScoreSheet.tsx';
import { routes } from '../../shell/routes.ts';
import { ConfirmDismissal, useMayDismiss } from './Absence.tsx';
import { eveningWords } from '../eveningWords.ts';
import { JoinDialog } from '../joining/Invitation.tsx';
import { changeTable } from '../my-tables/keptTables.ts';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import { scoresAt, type VisitProps } from '../parts/props.ts';
import { turnPushOff } from '../push/push.ts';
import { PushSwitch } from '../push/PushSwitch.tsx';
import { SeatList } from '../parts/SeatList.tsx';
import { request } from '../connection/server.ts';
import { ShareLink } from '../inviting/ShareLink.tsx';
import { useReach } from '../connection/useReach.ts';
import { InvitationLink } from '../joining/WaitingRoom.tsx';

/** The token stays, so the link still leads back to one's place on the score sheet. */
async function putAway({ host, status }: VisitProps): Promise<void> {
  // The others should not wait for somebody who has left.
  const answer = ownAnswer(status);
  if (answer && answer !== 'no') await host.ask('decline', { question: status.proposal?.question });
  await turnPushOff(host, status.code);
  changeTable(status.code, { isPutAway: true });
  navigate(routes.setup(status.game));
}

/** Who is at the table, the links to it, and the way out of its game. */
export function TableDialog({
  onClose,
  ...props
}: VisitProps & { readonly onClose: () => void }): ReactNode {
  const { status, connection, game, host } = props;
  const { token } = connection.context;
  const words = useText(onlineWords);
  const evening = useText(eveningWords);
  const language = useLanguage();
  const isPerson = status.people.some(({ isOwn }) => isOwn);
  const terms = [
    ...(status.days === undefined ? [] : [clockWords[language].daysForMove(status.days)]),
    ...tableTerms(game, { ...status, computers: [] }, language),
  ];
  const mayDismiss = useMayDismiss(props);
  const reach = useReach();
  const [next, setNext] = useState<'invite' | 'join' | 'dismiss' | 'move' | 'leave' | null>(null);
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
  if (next === 'dismiss' && mayDismiss) return <ConfirmDismissal {...props} onClose={onClose} />;
  if (next === 'join') return <JoinDialog {...props} onClose={onClose} />;
  if (next === 'invite') {
    return (
      <Dialog key={next} title={evening.inviteMore} onClose={onClose}>
        <InvitationLink {...props} />
        <Note>{evening.inviteDetail}</Note>
      </Dialog>
    );
  }
  if (next === 'move' && token !== undefined) {
    return (
      <Dialog key={next} title={words.moveSeat} onClose={onClose}>
        <Complaint>{words.keepPrivate}</Complaint>
        <ShareLink
          reach={reach}
          route={routes.privateSeat(status.code, token)}
          label={words.privateLink}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.table} onClose={onClose}>
      <SeatList {...props} />
      {status.evening.games > 0 && <ScoreSheet {...scoresAt(status, language)} />}
      <Note>{terms.join(' · ')}</Note>
      {isPerson && <PushSwitch {...props} />}
      <div className={styles.choices}>
        <Button icon={UserPlus} onClick={() => setNext('invite')}>
          {evening.inviteMore}
        </Button>
        {!isPerson && !props.isInMiddle && (
          <Button onClick={() => setNext('join')}>{evening.joinTitle}</Button>
        )}
        {token && (
          <Button icon={Smartphone} onClick={() => setNext('move')}>
            {words.moveSeat}
          </Button>
        )}
        {mayDismiss && <Button onClick={() => setNext('dismiss')}>{evening.goOn}</Button>}
        {status.mayLeave && (
          <Button icon={Flag} onClick={() => setNext('leave')}>
            {leave}
          </Button>
        )}
        {token && !status.mayLeave && (
          <Button icon={Archive} onClick={() => void putAway(props)}>
            {evening.putAway}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
