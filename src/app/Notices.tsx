import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Banner } from '../ui/Banner.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { catchFocus } from '../ui/focus.ts';
import { uiWords } from '../ui/messages.ts';
import { useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { toast } from '../ui/toasts.ts';
import styles from './App.module.css';
import { StorageWarning } from './StorageWarning.tsx';

const TOAST_MS = 6000;

/** One that offers an action stays until it is answered. */
function PassingMessage(): ReactNode {
  const { close } = useText(uiWords);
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
    <Banner text={text}>
      {action && (
        <Button ref={catchFocus} tone="accent" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label={close} onClick={() => toast.set(null)} />
    </Banner>
  );
}

export function Notices(): ReactNode {
  return (
    <div className={styles.notices}>
      <StorageWarning />
      <PassingMessage />
    </div>
  );
}
