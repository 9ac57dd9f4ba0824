import { useMemo } from 'react';
import type { EventObject } from 'xstate';
import type { Outline } from '../../machines/core/outline.ts';
import type { Viewer } from '../../machines/core/types.ts';
import type { Frame, TracedStep } from '../../machines/host/protocol.ts';
import { useStore } from '../ui/store.ts';
import { useJob } from '../ui/useJob.ts';
import { pathsIn, transitionsIn } from './explain.ts';
import type { Lights } from './Picture.tsx';
import { revealsHidden } from './switches.ts';
import type { Watched } from './watched.ts';

/** A place on the timeline: one microstep, and for a game's chart the table after it. */
export interface TimelineMoment {
  readonly step: TracedStep;
  /** Whether a new list of steps begins with it. */
  readonly opens: boolean;
  /** On a generated path: what the test has made happen. */
  readonly stimulus?: string;
  readonly frame?: Frame;
  readonly entries?: readonly EventObject[];
}

type Game = Watched['game'];

/** The cover comes and goes after a move, and is listed with it. */
function opensList({ event }: TracedStep, { cover }: Game): boolean {
  return event !== null && event.type !== cover?.hide.type && event.type !== cover?.reveal.type;
}

/** Counted from the end, since a link's first frame has the whole log. */
function momentsOf(frame: Frame, game: Game): TimelineMoment[] {
  const steps = frame.trace?.steps ?? [];
  let start = frame.entries.length - steps.reduce((sum, { logged = 0 }) => sum + logged, 0);
  return steps.map((step) => {
    const first = Math.max(0, start);
    start += step.logged ?? 0;
    const entries = frame.entries.slice(first, Math.max(0, start));
    return { step, opens: opensList(step, game), frame, entries };
  });
}

/**
 * A frame that shows a position anew, as when a hand is uncovered, has the latest event's steps
 * again. `known` is the version whose move the timeline has already.
 */
function momentsOfHistory(frames: readonly Frame[], game: Game, known?: number): TimelineMoment[] {
  const moments: TimelineMoment[] = [];
  let version = known;
  let isRepeat = known !== undefined;
  let latestEvent: string | undefined;
  for (const frame of frames) {
    for (const moment of momentsOf(frame, game)) {
      const { event } = moment.step;
      if (event) {
        const text = JSON.stringify(event);
        const isNewGesture = game.gestures?.includes(event.type) && text !== latestEvent;
        isRepeat = frame.version === version && !isNewGesture;
        latestEvent = text;
      }
      if (!isRepeat) moments.push(moment);
    }
    version = frame.version;
  }
  return moments;
}

/** Working them out takes seconds in a very long game. Until then, the previous ones stay. */
function useEarlierMoments(watched: Watched | null, version: number): TimelineMoment[] | undefined {
  const { game, past, sitting } = watched ?? {};
  const seesHidden = useStore(revealsHidden);
  const workingOut = useMemo(() => {
    if (!game || !past) return undefined;
    return async (signal: AbortSignal) => {
      const frames = await past(version, seesHidden, signal);
      return { sitting, seesHidden, moments: frames.flatMap((frame) => momentsOf(frame, game)) };
    };
  }, [game, past, sitting, version, seesHidden]);
  const found = useJob(workingOut)?.value;
  return found?.seesHidden === seesHidden && found.sitting === sitting ? found.moments : undefined;
}

/** Entries that came with one player's view are not the next one's to read. */
function readBy(reader: Viewer, frame: Frame): Frame {
  return frame.viewer === reader || frame.viewer === 'nobody' ? frame : { ...frame, entries: [] };
}

/** Every step of the game that this device knows, oldest first. */
export function useGameMoments(watched: Watched | null): TimelineMoment[] {
  const { game, history, reader } = watched ?? {};
  const seesHidden = useStore(revealsHidden);
  const version = history?.[0]?.version ?? 0;
  const earlier = useEarlierMoments(watched, version);
  return useMemo(() => {
    if (!game) return [];
    const frames = (history ?? []).map((frame) =>
      reader === undefined || seesHidden ? frame : readBy(reader, frame),
    );
    // The past has the first version's move. A gesture made since is only in the history.
    return [...(earlier ?? []), ...momentsOfHistory(frames, game, earlier && version)];
  }, [game, earlier, history, version, reader, seesHidden]);
}

/** Where the list that a moment belongs to begins, and where the next one does. */
export function spanAround(
  moments: readonly TimelineMoment[],
  index: number,
): [start: number, end: number] {
  const start = moments.findLastIndex(({ opens }, each) => each <= index && opens);
  const end = moments.findIndex(({ opens }, each) => each > index && opens);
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
export function countPasses(
  outline: Outline,
  moments: readonly TimelineMoment[],
): Map<string, number> {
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
