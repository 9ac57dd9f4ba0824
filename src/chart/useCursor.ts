import { useEffect, useState } from 'react';
import type { TracedStep } from '../../machines/host/protocol.ts';
import { useStore } from '../ui/store.ts';
import type { TimelineMoment } from './moments.ts';
import { browsed, type Watched } from './watched.ts';

/** Where the timeline stands. */
export interface Cursor {
  readonly index: number;
  /** Whether somebody has stepped there. Otherwise the chart has. */
  readonly isPicked: boolean;
  show(this: void, index: number): void;
}

interface Picked {
  readonly index: number;
  readonly step: TracedStep | undefined;
  /** The last step is the present, which goes on with the chart. */
  readonly isEarlier: boolean;
}

/** The board goes with the timeline. A tap on it, or a move, returns both to the present. */
export function useCursor(moments: readonly TimelineMoment[], game: Watched | undefined): Cursor {
  const [picked, setPicked] = useState<Picked>();
  const isOnBoard = useStore(browsed) !== null;
  useEffect(() => () => browsed.set(null), [game?.sitting, game?.trail]);

  const last = moments.length - 1;
  const isHeld =
    picked?.isEarlier && moments[picked.index]?.step === picked.step && (isOnBoard || !game);
  const index = isHeld ? picked.index : last;

  function show(target: number): void {
    const { step, frame } = moments[target] ?? {};
    const isEarlier = target < last;
    setPicked({ index: target, step, isEarlier });
    const laterEntries = moments.slice(target + 1).flatMap(({ entries = [] }) => entries).length;
    browsed.set(frame && isEarlier ? { sitting: game?.sitting, frame, laterEntries } : null);
  }
  return { index, isPicked: picked !== undefined && moments[index]?.step === picked.step, show };
}
