import { useEffect, useState, type ReactNode } from 'react';
import { Banner, bannerRow } from '../../ui/Banner.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { catchFocus } from '../../ui/focus.ts';
import { offerReload } from '../../ui/reload.ts';
import { useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { toast } from '../../ui/toasts.ts';
import styles from './App.module.css';
import { appWords } from './messages.ts';
import { unsavedIds } from '../storage/outbox.ts';

const TOAST_MS = 6000;

/** One that offers an action stays until it is answered. */
function Toast(): ReactNode {
  const current = useStore(toast);

  useEffect(() => {
    if (!current || current.action) return undefined;
    const timer = setTimeout(() => toast.set(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [current]);

  if (!current) return null;
  const { text, action } = current;
  const act = (): void => {
    toast.set(null);
    action?.run();
    catchFocus(document.querySelector('main :is(button, a)'));
  };
  return (
    <Banner staysHere text={text}>
      {action && (
        <Button ref={catchFocus} tone="accent" onClick={act}>
          {action.label}
        </Button>
      )}
      <CloseButton onClick={() => toast.set(null)} />
    </Banner>
  );
}

/** The download's script is loaded already, since the game screen imports it. */
function exportUnsaved(ids: readonly string[]): void {
  import('../saved/download.ts').then(
    ({ downloadStored }) => downloadStored(ids),
    () => offerReload(),
  );
}

/** On every screen while a game is only in memory. Once closed, it returns for another game. */
function StorageWarning(): ReactNode {
  const words = useText(appWords);
  const ids = useStore(unsavedIds);
  const [closedFor, setClosedFor] = useState<readonly string[]>([]);
  if (ids.length === 0 || ids === closedFor) return null;
  return (
    <Banner staysHere text={words.notSaved}>
      <Button tone="accent" onClick={() => exportUnsaved(ids)}>
        {words.export}
      </Button>
      <CloseButton onClick={() => setClosedFor(ids)} />
    </Banner>
  );
}

export function Notices(): ReactNode {
  return (
    <div ref={bannerRow.set} className={styles.notices}>
      <StorageWarning />
      <Toast />
    </div>
  );
}
