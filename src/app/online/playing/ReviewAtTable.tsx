import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { ownAnswer, type Status } from '../../../online/protocol.ts';
import { useCloseOnBack } from '../../../ui/backButton.ts';
import { useText } from '../../../ui/settings.ts';
import { toast } from '../../../ui/toasts.ts';
import { onDemand } from '../../shell/loading.ts';
import { savedIdOf } from '../my-tables/saving.ts';
import { onlineWords } from '../messages.ts';
import { useQuestion } from '../next-game/Proposal.tsx';
import { useAlert } from './useAlert.ts';

const ReplayScreen = onDemand(
  async () => (await import('../../replay/ReplayScreen.tsx')).ReplayScreen,
);

export interface Reviewed extends Pick<Status, 'table' | 'game'> {
  /** Names a match's next game. */
  readonly nextGame?: string;
}

interface ReviewAtTableProps {
  readonly reviewed: Reviewed;
  /** Of the game that is on now, which may be a later one. */
  readonly status?: Status;
  readonly onClose: () => void;
}

/** Passes on what the others ask of this device. */
function OpenQuestion({ reviewed, status, onClose }: Required<ReviewAtTableProps>): ReactNode {
  const { backToTable } = useText(onlineWords);
  const open = useQuestion(
    { status },
    status.table === reviewed.table ? reviewed.nextGame : undefined,
  );
  const question = ownAnswer(status) === 'open' ? open : undefined;
  useAlert(status);
  const goBack = useEffectEvent(onClose);
  useEffect(() => {
    if (question === undefined) return undefined;
    toast.set({ text: question, action: { label: backToTable, run: () => goBack() } });
    return () => toast.set(null);
  }, [question, backToTable]);
  return null;
}

/** The player stays at the table while reviewing, so that the call for a next game reaches them. */
export function ReviewAtTable({ reviewed, status, onClose }: ReviewAtTableProps): ReactNode {
  useCloseOnBack(onClose);
  return (
    <>
      <ReplayScreen gameId={reviewed.game} id={savedIdOf(reviewed.table)} />
      {status && <OpenQuestion {...{ reviewed, status, onClose }} />}
    </>
  );
}
