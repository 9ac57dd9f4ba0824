import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Banner } from '../ui/Banner.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { uiWords } from '../ui/messages.ts';
import { offerReload } from '../ui/reload.ts';
import { useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { appWords } from './messages.ts';
import { unsavedIds } from './storage/outbox.ts';

/** Its script came with the table at which these games were played. */
function rescue(ids: readonly string[]): void {
  import('./saved/download.ts').then(
    ({ downloadStored }) => downloadStored(ids),
    () => offerReload(),
  );
}

/** On every screen while a game is only in memory. Once closed, it returns for another game. */
export function StorageWarning(): ReactNode {
  const words = useText(appWords);
  const { close } = useText(uiWords);
  const ids = useStore(unsavedIds);
  const [closedFor, setClosedFor] = useState<readonly string[]>([]);
  if (ids.length === 0 || ids === closedFor) return null;
  return (
    <Banner text={words.notSaved}>
      <Button tone="accent" onClick={() => rescue(ids)}>
        {words.export}
      </Button>
      <IconButton icon={X} label={close} onClick={() => setClosedFor(ids)} />
    </Banner>
  );
}
