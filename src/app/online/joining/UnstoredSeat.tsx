import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Complaint } from '../../../ui/Fields.tsx';
import { useText } from '../../../ui/settings.ts';
import { routes } from '../../shell/routes.ts';
import { onlineWords } from '../messages.ts';
import { OWN_ADDRESS } from '../connection/server.ts';
import { ShareLink } from '../inviting/ShareLink.tsx';
import { isOnlyInThisTab } from '../my-tables/tokens.ts';

interface UnstoredSeatProps {
  readonly table: string;
  readonly token: string;
}

/** Where the browser could not store a seat, warns of that and gives the link that leads back to it. */
export function UnstoredSeat({ table, token }: UnstoredSeatProps): ReactNode {
  const words = useText(onlineWords);
  const [isOpen, setOpen] = useState(() => isOnlyInThisTab(table));
  if (!isOpen) return null;
  return (
    <Dialog title={words.unstored} onClose={() => setOpen(false)}>
      <p>{words.unstoredDetail}</p>
      <ShareLink
        reach={{ type: 'shared', address: OWN_ADDRESS }}
        route={routes.privateSeat(table, token)}
        label={words.privateLink}
      />
      <Complaint>{words.keepPrivate}</Complaint>
    </Dialog>
  );
}
