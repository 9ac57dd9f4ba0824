import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { limitIn } from '../../../online/logic.ts';
import { useText } from '../../../ui/settings.ts';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import type { VisitProps } from '../parts/props.ts';

/** A small notice while the server is unreachable, or has asked this device to wait. */
export function ConnectionNotice({ connection }: Pick<VisitProps, 'connection'>): ReactNode {
  const words = useText(onlineWords);
  const { pending, error } = connection.context;
  if (!connection.hasTag('delayed')) return null;
  const usual = pending ? words.moveWaits : words.reconnecting;
  return (
    <output className={styles.lineState}>
      <WifiOff aria-hidden /> {limitIn(error) ?? usual}
    </output>
  );
}
