import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { firstGameId } from '../../catalog/list.ts';
import { complaintOf, unknownGame } from '../../catalog/open.ts';
import { Button } from '../../ui/Button.tsx';
import { uiWords } from '../../ui/messages.ts';
import { useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { Message } from '../Message.tsx';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import { onlineWords } from './messages.ts';
import { useReach } from './useReach.ts';

// What is shown in place of a table.

export function DeadEnd({
  title,
  text,
}: {
  readonly title: string;
  readonly text?: string;
}): ReactNode {
  const words = useText(appWords);
  return (
    <Frame title={words.acrossDevices}>
      <Message title={title} text={text}>
        <Button tone="accent" onClick={() => navigate(routes.setup(firstGameId()))}>
          {words.newGame}
        </Button>
        <Button onClick={() => navigate(routes.join)}>{words.joinByCode}</Button>
      </Message>
    </Frame>
  );
}

export function GameNotLoaded({ game }: { readonly game: string }): ReactNode {
  const { cannotOpen } = useText(appWords);
  return <DeadEnd title={cannotOpen} text={useText(complaintOf(unknownGame(game)))} />;
}

export function Connecting({ hasFailed }: { readonly hasFailed: boolean }): ReactNode {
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

interface TableAwayProps {
  readonly title: string;
  readonly text: string;
  readonly onRetry: () => void;
}

/** For a table that may come back. */
export function TableAway({ title, text, onRetry }: TableAwayProps): ReactNode {
  const { acrossDevices, newGame } = useText(appWords);
  const { tryAgain } = useText(uiWords);
  return (
    <Frame title={acrossDevices}>
      <Message title={title} text={text}>
        <Button tone="accent" onClick={onRetry}>
          {tryAgain}
        </Button>
        <Button onClick={() => navigate(routes.setup(firstGameId()))}>{newGame}</Button>
      </Message>
    </Frame>
  );
}
