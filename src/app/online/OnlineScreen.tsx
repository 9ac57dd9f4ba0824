import { useSelector } from '@xstate/react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { isGameId, titleOf } from '../../catalog/list.ts';
import { formatTableId, readTableId } from '../../online/ids.ts';
import { hostOf, statusOf } from '../../online/visit/logic.ts';
import type { Visit, VisitSnapshot } from '../../online/visit/machine.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { usePage } from '../loading.ts';
import { routes } from '../routes.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { Invitation } from './Invitation.tsx';
import { keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { BadLink, Connecting, DeadEnd, GameNotLoaded, SeatChoice } from './NoTable.tsx';
import { SharedGame } from './SharedGame.tsx';
import { workingToken } from './tokens.ts';
import { UnstoredSeat } from './UnstoredSeat.tsx';
import { useVisit } from './useVisit.ts';
import { WaitingRoom } from './WaitingRoom.tsx';

export type OnlineAddress = { readonly code?: string; readonly token?: string };

type StateProps = { readonly state: VisitSnapshot; readonly send: Visit['send'] };

function AtTable({ state, send }: StateProps): ReactNode {
  const [host, status] = [hostOf(state.context), statusOf(state.context)];
  const connection = useSelector(host.connection, (snapshot) => snapshot);
  const title = titleOf(status.game, useLanguage());
  const page = usePage(status.game);
  if (!page) return <Frame title={title} gameId={status.game} />;
  const props = { send, host, connection, status, page, title, game: page.game };
  if (state.matches({ attending: 'inGame' }))
    return <SharedGame {...props} save={state.context.save} />;
  return (
    <Frame title={title} gameId={status.game} page={page}>
      {state.matches({ attending: 'waiting' }) ? (
        <WaitingRoom {...props} />
      ) : (
        <Invitation {...props} />
      )}
    </Frame>
  );
}

/** One screen for each state of the visit. */
function Screen({ state, send }: StateProps): ReactNode {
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
  if (!status || !state.hasTag('shown')) return <Connecting host={hostOf(state.context)} />;
  if (!isGameId(status.game)) return <GameNotLoaded game={status.game} />;
  return <AtTable state={state} send={send} />;
}

function VisitScreen({
  table,
  token,
}: {
  readonly table: string;
  readonly token?: string;
}): ReactNode {
  const [state, send] = useVisit(table, token);
  const working = useSyncExternalStore(keptTables.subscribe, () => workingToken(table));
  return (
    <>
      <Screen state={state} send={send} />
      {working && !token && <UnstoredSeat table={table} token={working} />}
    </>
  );
}

/** All that happens at a table on the server, from its code to the end of its game. */
export function OnlineScreen({ code, token }: OnlineAddress): ReactNode {
  if (code === undefined) return <CodeEntry />;
  const table = readTableId(code);
  if (table === null) return <CodeEntry unknown={code} />;
  if (token !== undefined) return <VisitScreen table={table} token={token} />;
  if (table !== code) return <Redirect to={routes.invitation(table)} replace />;
  const { game } = keptTables.get().get(table) ?? {};
  if (game !== undefined && !isGameId(game)) return <GameNotLoaded game={game} />;
  return <VisitScreen table={table} />;
}
