import { useMemo } from 'react';
import type { EventObject } from 'xstate';
import type { Viewer } from '../../machines/core/game.ts';
import type { Outline } from '../../machines/core/outline.ts';
import type { Frame, TracedStep } from '../../machines/host/protocol.ts';
import { useStore } from '../ui/store.ts';
import { useJob } from '../ui/useJob.ts';
import { pathsIn, transitionsIn } from './explain.ts';
import type { Lights } from './Picture.tsx';
import { revealsHidden } from './switches.ts';
import type { Watched } from './watched.ts';

/** A place on the timeline: one microstep, and for a game's chart the table after it. */
export interface Moment {
  readonly step: TracedStep;
  readonly frame?: Frame;
  readonly entries?: readonly EventObject[];
}

/** Counted from the end, since a link's first frame has the whole log. */
function momentsOf(frame: Frame): Moment[] {
  const steps = frame.trace?.steps ?? [];
  let start = frame.entries.length - steps.reduce((sum, { logged = 0 }) => sum + logged, 0);
  return steps.map((step) => {
    const first = Math.max(0, start);
    start += step.logged ?? 0;
    return { step, frame, entries: frame.entries.slice(first, Math.max(0, start)) };
  });
}

/** Working them out takes seconds in a very long game. Until then, the previous ones stay. */
function useEarlierMoments(game: Watched | null, version: number): Moment[] | undefined {
  const { past, sitting } = game ?? {};
  const seesHidden = useStore(revealsHidden);
  const workingOut = useMemo(() => {
    if (!past) return undefined;
    return async (signal: AbortSignal) => {
      const frames = await past(version, seesHidden, signal);
      return { sitting, seesHidden, moments: frames.flatMap(momentsOf) };
    };
  }, [past, sitting, version, seesHidden]);
  const found = useJob(workingOut)?.value;
  return found?.seesHidden === seesHidden && found.sitting === sitting ? found.moments : undefined;
}

/** Entries that came with one player's view are not the next one's to read. */
function readBy(reader: Viewer, frame: Frame): Frame {
  return frame.viewer === reader || frame.viewer === 'nobody' ? frame : { ...frame, entries: [] };
}

/** Every step of the game that this device knows, oldest first. */
export function useGameMoments(game: Watched | null): Moment[] {
  const { history, reader } = game ?? {};
  const seesHidden = useStore(revealsHidden);
  const version = history?.[0]?.version ?? 0;
  const earlier = useEarlierMoments(game, version);
  return useMemo(() => {
    // The past has the first version's move. A gesture made since is only in the history.
    const isKnown = (frame: Frame, index: number): boolean =>
      earlier !== undefined && frame.version === version && (index === 0 || frame.by !== null);
    const later = (history ?? [])
      .filter((frame, index) => !isKnown(frame, index))
      .map((frame) => (reader === undefined || seesHidden ? frame : readBy(reader, frame)));
    return [...(earlier ?? []), ...later.flatMap(momentsOf)];
  }, [earlier, history, version, reader, seesHidden]);
}

/** Where the event that a moment belongs to begins, and where the next one does. */
export function spanAround(
  moments: readonly Moment[],
  index: number,
): [start: number, end: number] {
  const start = moments.findLastIndex(({ step }, each) => each <= index && step.event !== null);
  const end = moments.findIndex(({ step }, each) => each > index && step.event !== null);
  return [Math.max(0, start), end === -1 ? moments.length : end];
}

export function lightsOf(steps: readonly TracedStep[]): Lights {
  const paths = steps.map(({ state }) => pathsIn(state));
  return {
    active: new Set(paths.at(-1)),
    passed: new Set(paths.flat()),
    taken: new Set(steps.flatMap(({ transitions }) => transitions)),
  };
}

/** How often each transition was taken and each state was entered. */
export function countPasses(outline: Outline, moments: readonly Moment[]): Map<string, number> {
  const targetsOf = new Map(transitionsIn(outline).map(({ name, targets }) => [name, targets]));
  const counts = new Map<string, number>();
  let before: string[] = [];
  for (const { step } of moments) {
    const after = pathsIn(step.state);
    const targets = step.transitions.flatMap((name) => targetsOf.get(name) ?? []);
    const entered = new Set([...after.filter((path) => !before.includes(path)), ...targets]);
    for (const name of [...step.transitions, ...entered])
      counts.set(name, (counts.get(name) ?? 0) + 1);
    before = after;
  }
  return counts;
}
