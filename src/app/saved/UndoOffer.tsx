import type { ReactNode } from 'react';
import { Banner } from '../../ui/Banner.tsx';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { catchFocus } from '../../ui/focus.ts';
import { useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { deleted, forgetDeleted, undoDeleting } from './deleting.ts';
import { savedWords } from './messages.ts';
import styles from './saved.module.css';

async function answer(action: () => unknown): Promise<void> {
  await action();
  catchFocus(document.querySelector('main :is(button, a)'));
}

/** Below the list, where it covers nothing and moves no row. */
export function UndoOffer(): ReactNode {
  const words = useText(savedWords);
  const { length } = useStore(deleted);
  if (length === 0) return null;
  return (
    <div className={styles.undo}>
      <Banner staysHere text={words.deleted(length)}>
        <Button
          key={length}
          ref={catchFocus}
          tone="accent"
          onClick={() => void answer(undoDeleting)}
        >
          {words.undo}
        </Button>
        <CloseButton onClick={() => void answer(forgetDeleted)} />
      </Banner>
    </div>
  );
}
