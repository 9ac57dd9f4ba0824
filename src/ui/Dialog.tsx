import { useId, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { useCloseOnBack } from './backButton.ts';
import { CloseButton } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { Scroller } from './Scroller.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, onKeyDown, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const wasPressedOutside = useRef(false);
  useCloseOnBack(onClose);

  // Closed before React removes it, which is what returns the focus to its opener.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-lit]')?.focus();
    return () => element?.close();
  }, []);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- The keys come from its controls, and Escape does what the backdrop does.
    <dialog
      ref={dialog}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      // Safari has no `closedby`. A drag that only ends on the backdrop closes nothing.
      onPointerDown={({ target }) => (wasPressedOutside.current = target === dialog.current)}
      onClick={({ target }) => target === dialog.current && wasPressedOutside.current && onClose()}
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && onClose()
      }
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <CloseButton onClick={onClose} />
      </div>
      <Scroller className={styles.body} label={title}>
        {children}
      </Scroller>
    </dialog>
  );
}
