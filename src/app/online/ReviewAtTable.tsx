import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Status } from '../../online/protocol.ts';
import { useCloseOnBack } from '../../ui/back.ts';
import { useText } from '../../ui/settings.ts';
import { toast } from '../../ui/toasts.ts';
import { onDemand } from '../loading.ts';
import { savedIdOf } from './keeping.ts';
import { onlineWords } from './messages.ts';

const ReplayScreen = onDemand(
  async () => (await import('../replay/ReplayScreen.tsx')).ReplayScreen,
);

interface ReviewAtTableProps {
  readonly status: Status;
  /** What the others ask of this device. */
  readonly question: string | undefined;
  readonly onClose: () => void;
}

/** The player stays at the table while reviewing, so that the call for a rematch reaches them. */
export function ReviewAtTable({ status, question, onClose }: ReviewAtTableProps): ReactNode {
  const { backToTable } = useText(onlineWords);
  const goBack = useEffectEvent(onClose);
  useCloseOnBack(onClose);
  useEffect(() => {
    if (question === undefined) return undefined;
    toast.set({ text: question, action: { label: backToTable, run: () => goBack() } });
    return () => toast.set(null);
  }, [question, backToTable]);
  return <ReplayScreen gameId={status.game} id={savedIdOf(status.table)} />;
}
