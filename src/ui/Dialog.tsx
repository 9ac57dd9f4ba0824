import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { uiWords } from './messages.ts';
import { Scroller } from './Scroller.tsx';
import { useText } from './settings.ts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactNode {
  const words = useText(uiWords);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closed before React removes it, which is what returns the focus to its opener.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute('closedby', 'any');
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => !currentTarget.open && onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={words.close} onClick={onClose} />
      </div>
      <Scroller className={styles.body} label={title}>
        {children}
      </Scroller>
    </dialog>
  );
}
