import { useEffect, useRef } from 'react';
import type { Viewer } from '../../machines/core/game.ts';
import type { Frame } from '../../machines/host/protocol.ts';
import { watchBeside } from '../chart/beside.ts';
import { revealsHidden } from '../chart/switches.ts';
import { watched, type Watched } from '../chart/watched.ts';
import { useStore } from '../ui/store.ts';
import { latestUpdate } from './logic.ts';
import type { RunningTable } from './useTable.ts';
import { isCovered, legalOf, sightOf } from './view.ts';

/** Beyond this, the history begins afresh, and what came before is worked out again where that can be done. */
const FRAMES_KEPT = 600;

/** Entries that came with one player's view are not the next one's to read. */
function readBy(holder: Viewer, frames: readonly Frame[]): Frame[] {
  return frames.map((frame) =>
    frame.viewer === holder || frame.viewer === 'nobody' ? frame : { ...frame, entries: [] },
  );
}

/** Lets the diagram and the inspector follow the frames on screen. */
export function useWatched(
  { state, actor }: RunningTable,
  { game, past, sentenceOf }: Pick<Watched, 'game' | 'past' | 'sentenceOf'>,
): void {
  const { trail, refusal } = state.context;
  const isOn = useStore(revealsHidden);
  const history = useRef<readonly Frame[]>([]);
  useEffect(() => watchBeside(actor), [actor]);
  useEffect(() => {
    // The frames so far were made with the other setting.
    if (past) history.current = [];
    actor.send({ type: 'disclose', isOn });
  }, [actor, past, isOn]);

  useEffect(() => {
    const fresh = trail.filter((frame) => !history.current.includes(frame));
    if (fresh.length > 0)
      history.current =
        history.current.length > FRAMES_KEPT ? trail : [...history.current, ...fresh];
    const { cover } = latestUpdate(state.context);
    const isHandingOver = isCovered(state) && cover?.isCovered;
    const sendable = isHandingOver
      ? [game.cover?.reveal.type ?? '']
      : legalOf(state).map(({ type }) => type);
    const refused = refusal?.type === 'refused' ? refusal.event : undefined;
    watched.set({
      game,
      sitting: actor,
      trail,
      history:
        cover?.log && !isOn ? readBy(sightOf(state).viewer, history.current) : history.current,
      past,
      sentenceOf,
      sendable,
      refused,
    });
  });
}

/** An earlier frame shows a hand only to the player who holds the screen now, unless hidden cards are asked for. */
export function sightOfEarlier(
  { seen, viewer, trace }: Frame,
  holder: Viewer,
  seesHidden: boolean,
): { seen: object; viewer: Viewer } {
  if (seesHidden && trace?.omniscient) return { seen: trace.omniscient, viewer: 'omniscient' };
  return viewer === holder || !trace?.onlooker
    ? { seen, viewer }
    : { seen: trace.onlooker, viewer: 'nobody' };
}
