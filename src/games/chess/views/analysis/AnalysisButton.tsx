import { Microscope } from 'lucide-react';
import { use, useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Player } from 'spieltisch/core';
import { AnalysisContext, Button, IconButton, useOnDemand, useText } from 'spieltisch/react';
import { START_FEN } from '../../../../../machines/chess/fen.ts';
import type { Entry } from '../../../../../machines/chess/log.ts';
import type { Side } from '../../../../../machines/chess/pieces.ts';
import type { Setup } from '../../../../../machines/chess/setup.ts';
import { analysisWords } from '../../messages/analysis.ts';

interface AnalysisButtonProps {
  /** The start of the game, or a position that has none. */
  readonly fen?: string;
  readonly game?: {
    readonly players: readonly Player[];
    readonly log: readonly Entry[];
    readonly ply: number;
  };
  readonly near?: Side;
  readonly disabled?: boolean;
}

const NOBODY = [{ name: '?' }, { name: '?' }];

/** The board loads when it is first wanted. */
export function AnalysisButton({
  fen = START_FEN,
  game,
  near,
  disabled,
}: AnalysisButtonProps): ReactNode {
  const words = useText(analysisWords);
  const source = use(AnalysisContext);
  const [board, open] = useOnDemand();

  function show(): void {
    if (!source) return;
    const { players = NOBODY, log = [{ type: 'started', fen }], ply = 0 } = game ?? {};
    const setup: Setup = { players, fen: fen === START_FEN ? undefined : fen };
    open(async (close) => {
      const [{ Analysis }, analysis] = await Promise.all([
        import('./Analysis.tsx'),
        source.open(setup),
      ]);
      return <Analysis {...{ analysis, log, ply, near }} onClose={source.leave ?? close} />;
    });
  }
  const onMount = useEffectEvent(() => {
    if (source?.leave) show();
  });
  useEffect(() => onMount(), []);

  if (!source) return null;
  return (
    <>
      {game ? (
        <IconButton icon={Microscope} label={words.title} disabled={disabled} onClick={show} />
      ) : (
        <Button icon={Microscope} disabled={disabled} onClick={show}>
          {words.title}
        </Button>
      )}
      {board}
    </>
  );
}
