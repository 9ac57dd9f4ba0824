import { shallowEqual, useActorRef, useSelector } from '@xstate/react';
import { useCallback, useEffect, useEffectEvent } from 'react';
import { useInWorkbench } from 'spieltisch/react';
import type { SnapshotFrom } from 'xstate';
import type { BoardEvent, Request } from '../../../../machines/chess/board/logic.ts';
import { boardMachine } from '../../../../machines/chess/board/machine.ts';
import { mayLift, type Situation, type Way } from '../../../../machines/chess/board/situation.ts';
import type { Square } from '../../../../machines/chess/pieces.ts';

interface Shown {
  readonly selected?: Square;
  readonly premove?: Way;
  /** The pawn whose picker is open. */
  readonly promotion?: Way;
  /** Set while an earlier position is on the board. */
  readonly ply?: number;
}

export interface RunningBoard extends Shown {
  readonly situation: Situation;
  readonly send: (event: BoardEvent) => void;
}

/** The chart hears of a new position only after the render, so this checks its state against `situation`. */
function shownOf(state: SnapshotFrom<typeof boardMachine>, situation: Situation): Shown {
  const { picked, premove, ply } = state.context;
  if (state.matches('browsing')) return { ply };
  if (situation.promotion) return { promotion: situation.promotion };
  if (state.matches({ present: 'premoved' })) return { premove };
  const isHeld = state.matches({ present: 'holding' }) && picked && mayLift(situation, picked);
  return isHeld ? { selected: picked } : {};
}

/** Runs the board's chart, and tells it whenever `situation` is another object. */
export function useBoard(
  situation: Situation,
  onRequest: (request: Request) => void,
): RunningBoard {
  const actor = useActorRef(boardMachine, { input: situation });
  useInWorkbench(actor);
  const shown = useSelector(actor, (state) => shownOf(state, situation), shallowEqual);
  const answer = useEffectEvent(onRequest);
  useEffect(() => {
    const requests = actor.on('*', (request) => answer(request));
    actor.send({ type: 'changed', situation });
    return () => requests.unsubscribe();
  }, [actor, situation]);
  const send = useCallback((event: BoardEvent) => actor.send(event), [actor]);
  return { ...shown, situation, send };
}
