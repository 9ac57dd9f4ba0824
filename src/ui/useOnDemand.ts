import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { offerReload } from './reload.ts';

type Load = (close: () => void) => Promise<ReactNode>;

/** A dialog whose code is fetched when it is first opened. */
export function useOnDemand(): [dialog: ReactNode, open: (load: Load) => void] {
  const [dialog, setDialog] = useState<ReactNode>(null);
  // Its opener may be in a form, or have styles of its own.
  return [
    createPortal(dialog, document.body),
    (load) => void load(() => setDialog(null)).then(setDialog, () => offerReload()),
  ];
}
