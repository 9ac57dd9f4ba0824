import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { BoardProps } from 'spieltisch/react';
import { boardOf, fieldsOf } from '../../../../machines/chess/fen.ts';
import { lineOf, type Moved } from '../../../../machines/chess/log.ts';
import type { Observation } from '../../../../machines/chess/observation.ts';
import { opponentOf, type Board } from '../../../../machines/chess/pieces.ts';
import type { Chess } from '../../../../machines/chess/types.ts';

export interface ShownPosition extends Pick<
  Observation,
  'fen' | 'turn' | 'check' | 'lastMove' | 'captured'
> {
  readonly board: Board;
  /** Where the line begins. */
  readonly startFen: string;
  readonly line: readonly Moved[];
  readonly ply: number;
  /** Whether an earlier position is on the board. */
  readonly isBrowsing: boolean;
  readonly show: (ply: number) => void;
}

function earlier(
  startFen: string,
  line: readonly Moved[],
): Pick<ShownPosition, 'fen' | 'turn' | 'check' | 'lastMove' | 'captured'> {
  const { fen = startFen, move = null } = line.at(-1) ?? {};
  const captured = line.flatMap(({ move: { side, captured: role } }) =>
    role ? [{ side: opponentOf(side), role }] : [],
  );
  return {
    fen,
    turn: fieldsOf(fen).turn,
    check: move?.san.endsWith('+') ?? false,
    lastMove: move,
    captured,
  };
}

/** The present position, or one that the player has stepped back to. Any move returns from it. */
export function useShownPosition(props: BoardProps<Chess>): ShownPosition {
  const { seen, log, olderLog, dropHint } = props;
  // Without its start, the log gives no line: the game then stands as if set up at this position.
  const isCut = olderLog !== undefined;
  const line = useMemo(() => (isCut ? [] : lineOf(log)), [log, isCut]);
  const [browsed, setBrowsed] = useState(Infinity);
  const [latest, setLatest] = useState(log.at(-1));
  if (latest !== log.at(-1)) {
    setLatest(log.at(-1));
    setBrowsed(Infinity);
  }
  // A hint is for the present position. Asking for one returns there, and stepping back drops it.
  const hasHint = dropHint !== undefined;
  if (hasHint && browsed < line.length) setBrowsed(Infinity);
  const drop = useRef(dropHint);
  useEffect(() => void (drop.current = dropHint));
  const show = useCallback((ply: number) => {
    drop.current?.();
    setBrowsed(ply);
  }, []);
  const ply = Math.min(line.length, browsed);
  const isBrowsing = ply < line.length;

  const startFen = log[0]?.type === 'started' ? log[0].fen : seen.fen;
  const position = isBrowsing ? earlier(startFen, line.slice(0, ply)) : seen;
  const { fen } = position;
  const board = useMemo(() => boardOf(fen), [fen]);
  return { ...position, board, startFen, line, ply, isBrowsing, show };
}
