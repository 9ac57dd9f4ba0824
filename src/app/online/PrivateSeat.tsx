import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Button } from '../../ui/Button.tsx';
import { useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { Message } from '../Message.tsx';
import { appWords } from '../messages.ts';
import { routes } from '../routes.ts';
import { keepTable, keptTables } from './keptTables.ts';
import { onlineWords } from './messages.ts';

interface PrivateSeatProps {
  readonly table: string;
  readonly token: string;
}

/** Takes over the seat of a private link, and gets its token out of the address bar and the history. */
export function PrivateSeat({ table, token }: PrivateSeatProps): ReactNode {
  const words = useText(onlineWords);
  const { acrossDevices } = useText(appWords);
  const held = keptTables.get().get(table)?.token ?? token;
  const [chosen, choose] = useState(held === token ? token : undefined);

  useEffect(() => {
    if (chosen === undefined) return;
    if (keptTables.get().get(table)?.token !== chosen) keepTable(table, chosen);
    navigate(routes.invitation(table), { replace: true });
  }, [chosen, table]);

  if (chosen !== undefined) return null;
  return (
    <Frame title={acrossDevices}>
      <Message title={words.otherSeat} text={words.otherSeatDetail}>
        <Button tone="accent" onClick={() => choose(held)}>
          {words.keepSeat}
        </Button>
        <Button onClick={() => choose(token)}>{words.switchSeat}</Button>
      </Message>
    </Frame>
  );
}
