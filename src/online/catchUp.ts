import type { EventObject } from 'xstate';
import type { Frame, Sight, Update } from '../../machines/host/protocol.ts';
import { countAfter } from '../table/stage.ts';

/** What a screen had when it lost its socket. */
export interface Known extends Sight {
  readonly log: readonly EventObject[];
  /** Set if that log lacks its start. */
  readonly tail: Frame['tail'];
}

/** The end of two logs may agree though their older secrets differ. */
function hasSameReader({ update, frame }: Known, view: Update, { viewer }: Frame): boolean {
  if ((update.standing === null) !== (view.standing === null)) return false;
  return view.cover ? !view.cover.log : viewer === frame.viewer;
}

/** The entries of a first frame that the screen should have already. Null if nothing can be compared. */
function overlapOf(known: Known, view: Update, first: Frame): readonly EventObject[] | null {
  const { entries, tail } = first;
  const { version } = known.update;
  if (!tail)
    return !known.tail && entries.length >= known.log.length
      ? entries.slice(0, known.log.length)
      : null;
  const overlaps = tail.since < version && version <= view.version;
  if (!overlaps || !hasSameReader(known, view, first)) return null;
  return entries.slice(0, entries.length - countAfter(tail, version));
}

function endsWith(log: readonly EventObject[], end: readonly EventObject[]): boolean {
  return JSON.stringify(log.slice(log.length - end.length)) === JSON.stringify(end);
}

/** What a fresh start at the table adds to what has been shown. A log that disagrees is replaced. */
export function catchUp(known: Known, view: Update): Update {
  const [first] = view.frames;
  if (!first) return view;
  const overlap = overlapOf(known, view, first);
  if (!overlap || !endsWith(known.log, overlap))
    return { ...view, frames: [{ ...first, replacesLog: true }] };
  if (view.version === known.update.version && !view.cover) return { ...view, frames: [] };
  const entries = first.entries.slice(overlap.length);
  return { ...view, frames: [{ ...first, entries, tail: undefined }] };
}
