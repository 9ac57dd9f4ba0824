import { useSelector } from '@xstate/react';
import { useMemo, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { isGameId, titleOf } from '../../catalog/list.ts';
import { formatTableId, readTableId } from '../../online/ids.ts';
import { hostOf, statusOf } from '../../online/visit/logic.ts';
import type { Visit, VisitSnapshot } from '../../online/visit/machine.ts';
import { EveningBadges } from '../../ui/Avatar.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { eveningBadges } from '../evening/badges.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { usePage } from '../shell/loading.ts';
import { routes } from '../shell/routes.ts';
import { CodeEntry } from './joining/CodeEntry.tsx';
import { Invitation } from './joining/Invitation.tsx';
import { keptTables } from './my-tables/keptTables.ts';
import { onlineWords } from './messages.ts';
import { BadLink, Connecting, DeadEnd, GameNotLoaded, SeatChoice } from './joining/NoTable.tsx';
import { peopleAt, type VisitProps } from './parts/props.ts';
import { usePushRenewal } from './push/push.ts';
import { ReviewAtTable, type Reviewed } from './playing/ReviewAtTable.tsx';
import { SharedGame } from './playing/SharedGame.tsx';
import { workingToken } from './my-tables/tokens.ts';
import { UnstoredSeat } from './joining/UnstoredSeat.tsx';
import { useVisit, type Arrival } from './connection/useVisit.ts';
import { WaitingRoom } from './joining/WaitingRoom.tsx';

export type OnlineAddress = { readonly code?: string; readonly token?: string };

type StateProps = {
  readonly state: VisitSnapshot;
  readonly send: Visit['send'];
  readonly isInMiddle: boolean;
  readonly onReview: (reviewed: Reviewed) => void;
};

function BeforeGame({
  isMember,
  ...props
}: VisitProps & { readonly isMember: boolean }): ReactNode {
  const { title, status, page, isInMiddle } = props;
  return (
    <ScreenLayout title={title} gameId={status.game} page={page}>
      {isMember || isInMiddle ? <WaitingRoom {...props} /> : <Invitation {...props} />}
    </ScreenLayout>
  );
}

function AtTable({ state, send, isInMiddle, onReview }: StateProps): ReactNode {
  const [host, status] = [hostOf(state.context), statusOf(state.context)];
  const connection = useSelector(host.connection, (snapshot) => snapshot);
  const language = useLanguage();
  const title = titleOf(status.game, language);
  const page = usePage(status.game);
  usePushRenewal(host, status);
  if (!page) return <ScreenLayout title={title} gameId={status.game} />;
  const props = { send, host, connection, status, page, title, isInMiddle, game: page.game };
  return state.matches({ attending: 'inGame' }) ? (
    <SharedGame {...props} save={state.context.save} onReview={onReview} />
  ) : (
    <BeforeGame {...props} isMember={state.matches({ attending: 'waiting' })} />
  );
}

/** One screen for each state of the visit. */
function Screen(props: StateProps): ReactNode {
  const { state, send } = props;
  const words = useText(onlineWords);
  const { table, link, status, error } = state.context;
  const retry = (): void => send({ type: 'retry' });
  if (state.matches('cancelled')) return <DeadEnd title={words.noTable} text={words.cancelled} />;
  if (state.matches({ turnedAway: 'noTable' })) return <CodeEntry unknown={formatTableId(table)} />;
  if (state.matches({ turnedAway: 'badLink' }))
    return <BadLink table={table} hasSeat={link?.replacesSeat} />;
  if (state.matches({ turnedAway: 'missing' }))
    return <DeadEnd title={words.missing} text={words.missingDetail} onRetry={retry} />;
  if (state.matches({ turnedAway: 'cannotRun' }))
    return <DeadEnd title={words.cannotRun} text={error?.message} onRetry={retry} />;
  if (state.matches({ attending: 'choosingSeat' }))
    return <SeatChoice table={table} onSwitch={() => send({ type: 'switchSeat' })} />;
  // A game that already has a successor is saved, but not shown.
  if (!status || status.next || !state.hasTag('shown'))
    return <Connecting host={hostOf(state.context)} />;
  if (!isGameId(status.game)) return <GameNotLoaded game={status.game} />;
  return <AtTable key={status.table} {...props} />;
}

function VisitScreen(arrival: Arrival): ReactNode {
  const { table, token, isInMiddle = false } = arrival;
  const [state, send] = useVisit(arrival);
  const working = useSyncExternalStore(keptTables.subscribe, () => workingToken(table));
  const { status } = state.context;
  const language = useLanguage();
  const names = status ? peopleAt(status, language).join('\n') : '';
  const badges = useMemo(() => eveningBadges(names.split('\n')), [names]);
  const [reviewed, setReviewed] = useState<Reviewed>();
  // A review goes on while the others play, and ends for a game of one's own.
  if (reviewed && status && status.table !== reviewed.table && status.seats.length > 0)
    setReviewed(undefined);
  return (
    <EveningBadges value={badges}>
      {reviewed ? (
        <ReviewAtTable {...{ reviewed, status }} onClose={() => setReviewed(undefined)} />
      ) : (
        <Screen {...{ state, send, isInMiddle }} onReview={setReviewed} />
      )}
      {working && !token && !isInMiddle && <UnstoredSeat table={table} token={working} />}
    </EveningBadges>
  );
}

/** All that happens at a table on the server, from its code to the end of its evening. */
export function OnlineScreen({
  code,
  token,
  isInMiddle,
}: OnlineAddress & Pick<Arrival, 'isInMiddle'>): ReactNode {
  if (code === undefined) return <CodeEntry />;
  const table = readTableId(code);
  if (table === null) return <CodeEntry unknown={code} />;
  if (token !== undefined || isInMiddle) return <VisitScreen {...{ table, token, isInMiddle }} />;
  if (table !== code) return <Redirect to={routes.invitation(table)} replace />;
  const { game } = keptTables.get().get(table) ?? {};
  if (game !== undefined && !isGameId(game)) return <GameNotLoaded game={game} />;
  return <VisitScreen table={table} />;
}
