import { useSelector } from '@xstate/react';
import type { ComponentProps, ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { firstGameId } from '../../../catalog/list.ts';
import { complaintOf, unknownGame } from '../../../catalog/open.ts';
import { limitIn } from '../../../online/logic.ts';
import type { RemoteHost } from '../../../online/RemoteHost.ts';
import { Button } from '../../../ui/Button.tsx';
import { uiWords } from '../../../ui/messages.ts';
import { useText } from '../../../ui/settings.ts';
import { ScreenLayout } from '../../shell/ScreenLayout.tsx';
import { Message } from '../../shell/Message.tsx';
import { appWords } from '../../shell/messages.ts';
import { routes } from '../../shell/routes.ts';
import { onlineWords } from '../messages.ts';
import { useReach } from '../connection/useReach.ts';

// What is shown in place of a table.

function NoTable(props: ComponentProps<typeof Message>): ReactNode {
  return (
    <ScreenLayout title={useText(appWords).acrossDevices}>
      <Message {...props} />
    </ScreenLayout>
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly text?: string;
  /** For a table that may come back. */
  readonly onRetry?: () => void;
}

export function DeadEnd({ title, text, onRetry }: DeadEndProps): ReactNode {
  const words = useText(appWords);
  const { tryAgain } = useText(uiWords);
  return (
    <NoTable title={title} text={text}>
      {onRetry && (
        <Button tone="accent" onClick={onRetry}>
          {tryAgain}
        </Button>
      )}
      <Button
        tone={onRetry ? 'plain' : 'accent'}
        onClick={() => navigate(routes.setup(firstGameId()))}
      >
        {words.newGame}
      </Button>
      {!onRetry && <Button onClick={() => navigate(routes.join)}>{words.joinByCode}</Button>}
    </NoTable>
  );
}

export function GameNotLoaded({ game }: { readonly game: string }): ReactNode {
  const { cannotOpen } = useText(appWords);
  return <DeadEnd title={cannotOpen} text={useText(complaintOf(unknownGame(game)))} />;
}

export function Connecting({ host }: { readonly host: RemoteHost }): ReactNode {
  const { tries, error } = useSelector(host.connection, ({ context }) => context);
  const limit = limitIn(error);
  const hasFailed = tries > 0 || limit !== undefined;
  const words = useText(onlineWords);
  const { acrossDevices } = useText(appWords);
  const reach = useReach(hasFailed);
  if (reach?.type === 'staticHost')
    return <DeadEnd title={words.noTable} text={words.staticHost} />;
  return (
    <ScreenLayout title={acrossDevices}>
      {hasFailed && <Message title={words.connecting} text={limit ?? words.keepsTrying} />}
    </ScreenLayout>
  );
}

function ToTable({ table, label }: { readonly table: string; readonly label: string }): ReactNode {
  return (
    <Button tone="accent" onClick={() => navigate(routes.invitation(table), { replace: true })}>
      {label}
    </Button>
  );
}

export function BadLink({ table, hasSeat }: { table: string; hasSeat?: boolean }): ReactNode {
  const words = useText(onlineWords);
  return (
    <NoTable title={words.badLink} text={hasSeat ? words.badLinkSeatStays : words.badLinkDetail}>
      <ToTable table={table} label={words.backToTable} />
    </NoTable>
  );
}

export function SeatChoice(props: { table: string; onSwitch: () => void }): ReactNode {
  const words = useText(onlineWords);
  return (
    <NoTable title={words.otherSeat} text={words.otherSeatDetail}>
      <ToTable table={props.table} label={words.keepSeat} />
      <Button onClick={props.onSwitch}>{words.switchSeat}</Button>
    </NoTable>
  );
}
