import { Microscope } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Notes } from '../../../../../machines/chess/setup.ts';
import type { Side } from '../../../../../machines/chess/pieces.ts';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { useText } from '../../../../ui/settings.ts';
import { useOnDemand } from '../../../../ui/useOnDemand.ts';
import { analysisWords } from '../../messages/analysis.ts';

/** A line of play, and the ply at which the board opens. */
export interface Source {
  readonly fen: string;
  readonly sans?: readonly string[];
  readonly notes?: Notes;
  readonly ply?: number;
}

interface AnalysisButtonProps {
  /** Without one, the latest analysis goes on. */
  readonly source?: () => Source;
  readonly near?: Side;
  readonly isIcon?: boolean;
  readonly disabled?: boolean;
}

/** The board loads when it is first wanted. */
export function AnalysisButton({ source, near, isIcon, disabled }: AnalysisButtonProps): ReactNode {
  const words = useText(analysisWords);
  const [board, open] = useOnDemand();
  const onClick = (): void =>
    open(async (close) => (await import('./open.tsx')).openAnalysis(source?.(), near, close));
  return (
    <>
      {isIcon ? (
        <IconButton icon={Microscope} label={words.title} onClick={onClick} />
      ) : (
        <Button icon={Microscope} disabled={disabled} onClick={onClick}>
          {words.short}
        </Button>
      )}
      {board}
    </>
  );
}
