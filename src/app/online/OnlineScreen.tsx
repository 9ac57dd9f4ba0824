import { useEffect, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { GAME_IDS } from '../../games/list.ts';
import { titleOf } from '../../games/titles.ts';
import { formatTableId, readTableId } from '../../online/ids.ts';
import type { Status } from '../../online/protocol.ts';
import { Button } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { Frame } from '../Frame.tsx';
import { useGame } from '../loading.ts';
import { Message } from '../Message.tsx';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { Invitation } from './Invitation.tsx';
import { forgetTable, keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { PrivateSeat } from './PrivateSeat.tsx';
import type { Scene } from './scene.ts';
import { SharedGame } from './SharedGame.tsx';
import { useReach } from './useReach.ts';
import { useVisit, type Visit } from './useVisit.ts';
import { WaitingRoom } from './WaitingRoom.tsx';

export type OnlineAddress = { readonly code?: string; readonly token?: string };

function DeadEnd({ title, text }: { readonly title: string; readonly text?: string }): ReactNode {
  const words = useText(appWords);
  return (
    <Frame title={words.acrossDevices}>
      <Message title={title} text={text}>
        <Button tone="accent" onClick={() => navigate(routes.setup(GAME_IDS[0]))}>
          {words.newGame}
        </Button>
        <Button onClick={() => navigate(routes.join)}>{words.joinByCode}</Button>
      </Message>
    </Frame>
  );
}

function Connecting({ hasFailed }: { readonly hasFailed: boolean }): ReactNode {
  const words = useText(onlineWords);
  const { acrossDevices } = useText(appWords);
  const reach = useReach(hasFailed);
  if (reach?.type === 'staticHost')
    return <DeadEnd title={words.noTable} text={words.staticHost} />;
  return (
    <Frame title={acrossDevices}>
      {hasFailed && <Message title={words.connecting} text={words.keepsTrying} />}
    </Frame>
  );
}

interface AtTableProps {
  readonly visit: Visit;
  readonly status: Status;
  readonly onToken: (token: string) => void;
}

function AtTable({ visit, status, onToken }: AtTableProps): ReactNode {
  const title = titleOf(status.game)[useLanguage()].name;
  const loaded = useGame(status.game);
  // The game may start before the answer that gives this device its seat.
  const [joiningAt, setJoiningAt] = useState<Status | null>(null);
  const { tooLate } = useText(onlineWords);
  const [wasOpen] = useState(status.waiting);
  const isTooLate =
    wasOpen && !status.waiting && !status.isCreator && status.seats.length === 0 && !joiningAt;
  useEffect(() => {
    if (isTooLate) toast.set({ text: tooLate });
  }, [isTooLate, tooLate]);
  if (!loaded) return <Frame title={title} gameId={status.game} />;
  const scene: Scene = { ...visit, ...loaded, title, status: joiningAt ?? status };
  if (!scene.status.waiting) return <SharedGame {...scene} />;
  const isMember = scene.status.isCreator || scene.status.seats.length > 0;
  return (
    <Frame title={title} gameId={status.game} page={loaded.page}>
      {isMember ? (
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
}

function Visitor({ table, token, onToken }: VisitorProps): ReactNode {
  const words = useText(onlineWords);
  const visit = useVisit(table, token);
  const { status, error, tries } = visit.state.context;
  const isTurnedAway = visit.state.matches('turnedAway');
  const isGone = status?.cancelled === true || (isTurnedAway && error?.code !== 'notSeated');
  const isUnseated = status !== null && status.seats.length === 0 && !status.isCreator;
  const hasLostSeat = token !== undefined && !isGone && (isTurnedAway || isUnseated);

  useEffect(() => {
    if (isGone || hasLostSeat) forgetTable(table);
    if (!hasLostSeat) return;
    toast.set({ text: isTurnedAway ? words.noSeat : words.seatFreed });
    onToken(undefined);
  }, [isGone, hasLostSeat, isTurnedAway, table, onToken, words]);

  if (status?.cancelled) return <DeadEnd title={words.noTable} text={words.cancelled} />;
  if (isGone) return <CodeEntry unknown={formatTableId(table)} />;
  if (!status || hasLostSeat) return <Connecting hasFailed={tries > 0} />;
  return <AtTable {...{ visit, status, onToken }} />;
}

/** Another token is another connection, which is shown another hand. */
function TableScreen({ table }: { readonly table: string }): ReactNode {
  const [token, setToken] = useState(keptTables.get().get(table)?.token);
  return <Visitor key={token} table={table} token={token} onToken={setToken} />;
}

/** All that happens at a table on the server, from its code to the end of its game. */
export function OnlineScreen({ code, token }: OnlineAddress): ReactNode {
  if (code === undefined) return <CodeEntry />;
  const table = readTableId(code);
  if (table === null) return <CodeEntry unknown={code} />;
  if (token !== undefined) return <PrivateSeat table={table} token={token} />;
  if (table !== code) return <Redirect to={routes.invitation(table)} replace />;
  return <TableScreen table={table} />;
}
