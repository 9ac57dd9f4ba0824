import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ConnectionSnapshot } from '../../online/machine.ts';
import { useText } from '../../ui/settings.ts';
import { onlineWords } from './messages.ts';
import styles from './online.module.css';

/** A quiet line while the server is out of reach. */
export function LineState({ state }: { readonly state: ConnectionSnapshot }): ReactNode {
  const words = useText(onlineWords);
  if (!state.hasTag('delayed')) return null;
  return (
    <output className={styles.lineState}>
      <WifiOff aria-hidden /> {state.context.pending ? words.moveWaits : words.reconnecting}
    </output>
  );
}
