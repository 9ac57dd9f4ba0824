import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { isGameId, titleOf } from '../../catalog/list.ts';
import { formatTableId, readTableId } from '../../online/ids.ts';
import { isMember, type Status } from '../../online/protocol.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { Frame } from '../Frame.tsx';
import { usePage } from '../loading.ts';
import { routes } from '../routes.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { Invitation } from './Invitation.tsx';
import { forgetTable, keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { Connecting, DeadEnd, GameNotLoaded } from './NoTable.tsx';
import { PrivateSeat } from './PrivateSeat.tsx';
import type { Scene } from './scene.ts';
import { SharedGame } from './SharedGame.tsx';
import { heldToken, noteMissing, tokenToTry, workingToken } from './tokens.ts';
import { UnstoredSeat } from './UnstoredSeat.tsx';
import { useVisit, type Visit } from './useVisit.ts';
import { WaitingRoom } from './WaitingRoom.tsx';

export type OnlineAddress = { readonly code?: string; readonly token?: string };

interface AtTableProps {
  readonly visit: Visit;
  readonly status: Status;
  readonly onToken: (token: string) => void;
}

function AtTable({ visit, status, onToken }: AtTableProps): ReactNode {
  const title = titleOf(status.game, useLanguage());
  const page = usePage(status.game);
  // The game may start before the answer that gives this device its seat.
  const [joiningAt, setJoiningAt] = useState<Status | null>(null);
  const { tooLate } = useText(onlineWords);
  const [wasOpen] = useState(status.waiting);
  const isLeftOut = wasOpen && !status.waiting && !isMember(status) && !joiningAt;
  useEffect(() => {
    if (!isLeftOut) return;
    // The last seat may have gone to another tab of this device.
    const token = heldToken(status.table);
    if (token === undefined) toast.set({ text: tooLate });
    else onToken(token);
  }, [isLeftOut, status.table, tooLate, onToken]);
  if (!page) return <Frame title={title} gameId={status.game} />;
  const scene: Scene = { ...visit, game: page.game, page, title, status: joiningAt ?? status };
  if (!scene.status.waiting) return <SharedGame {...scene} />;
  return (
    <Frame title={title} gameId={status.game} page={page}>
      {isMember(scene.status) ? (
        <WaitingRoom {...scene} />
      ) : (
        <Invitation
          {...scene}
          onJoining={(isJoining) => setJoiningAt(isJoining ? status : null)}
          onToken={onToken}
        />
      )}
    </Frame>
  );
}

interface VisitorProps {
  readonly table: string;
  readonly token: string | undefined;
  readonly onToken: (token: string | undefined) => void;
  readonly onRetry: () => void;
}

function Visitor({ table, token, onToken, onRetry }: VisitorProps): ReactNode {
  const words = useText(onlineWords);
  const visit = useVisit(table, token);
  const { status, error, tries } = visit.state.context;
  const isCancelled = status?.cancelled === true;
  const isTurnedAway = visit.state.matches('turnedAway');
  const gameTrouble = isTurnedAway && error?.ofGame ? error.message : undefined;
  const isUnknown = isTurnedAway && error?.code !== 'notSeated' && !gameTrouble;
  const isUnseated = (isTurnedAway && !gameTrouble) || (status !== null && !isMember(status));
  const hasLostSeat = token !== undefined && isUnseated && !isUnknown && !isCancelled;

  useEffect(() => {
    const isNews = heldToken(table) !== undefined;
    if (isCancelled) forgetTable(table);
    if (isUnknown || hasLostSeat) noteMissing(table);
    if (!hasLostSeat) return;
    if (isNews) toast.set({ text: isTurnedAway ? words.noSeat : words.seatFreed });
    onToken(undefined);
  }, [isCancelled, isUnknown, hasLostSeat, isTurnedAway, table, onToken, words]);

  if (isCancelled) return <DeadEnd title={words.noTable} text={words.cancelled} />;
  if (gameTrouble) return <DeadEnd title={words.cannotRun} text={gameTrouble} onRetry={onRetry} />;
  if (isUnknown && token !== undefined)
    return <DeadEnd title={words.missing} text={words.missingDetail} onRetry={onRetry} />;
  if (isUnknown) return <CodeEntry unknown={formatTableId(table)} />;
  if (!status || hasLostSeat) return <Connecting hasFailed={tries > 0} />;
  if (!isGameId(status.game)) return <GameNotLoaded game={status.game} />;
  return <AtTable {...{ visit, status, onToken }} />;
}

/** Another token is another connection, which is shown another hand. */
function TableScreen({ table }: { readonly table: string }): ReactNode {
  const [token, setToken] = useState(tokenToTry(table));
  const [attempt, setAttempt] = useState(0);
  // Every tab follows the seat that one of them has taken.
  const working = useSyncExternalStore(keptTables.subscribe, () => workingToken(table));
  if (working !== undefined && working !== token) setToken(working);
  return (
    <>
      <Visitor
        key={`${token} ${attempt}`}
        {...{ table, token }}
        onToken={setToken}
        onRetry={() => setAttempt(attempt + 1)}
      />
      {working !== undefined && <UnstoredSeat table={table} token={working} />}
    </>
  );
}

/** All that happens at a table on the server, from its code to the end of its game. */
export function OnlineScreen({ code, token }: OnlineAddress): ReactNode {
  if (code === undefined) return <CodeEntry />;
  const table = readTableId(code);
  if (table === null) return <CodeEntry unknown={code} />;
  if (token !== undefined) return <PrivateSeat table={table} token={token} />;
  if (table !== code) return <Redirect to={routes.invitation(table)} replace />;
  const { game } = keptTables.get().get(table) ?? {};
  if (game !== undefined && !isGameId(game)) return <GameNotLoaded game={game} />;
  return <TableScreen table={table} />;
}
