import type { AnyEventObject, AnyMachineSnapshot, EventObject } from 'xstate';
import { nameOf, transitionsTaken } from '../core/chart.ts';
import type { Seat } from '../core/game.ts';
import { entriesSince, logOf, type Match } from '../core/match.ts';
import { awaitedOf, seenBy, toMove } from '../core/moment.ts';
import { isHostsForfeit } from '../core/policy.ts';
import { present } from '../core/result.ts';
import { microsteps, type Step } from '../core/run.ts';
import { hasCover, viewerOf } from './access.ts';
import { endOf, type Course } from './attempt.ts';
import type { Access, Frame, Trace, TracedStep } from './protocol.ts';

/** Who frames are for. */
export interface Audience extends Access {
  readonly seesHidden: boolean;
}

interface NamedStep extends Step {
  readonly traced: TracedStep;
  readonly changesContext: boolean;
}

/** A move is public. The start carries the seed, and its setup may stack the cards. */
function shownEvent({ cause: { event }, setup }: Match, { seesHidden }: Audience): AnyEventObject {
  if (event.type !== 'start' || seesHidden) return event;
  return { type: event.type, setup: { players: setup.players } };
}

function workOutSteps(match: Match, audience: Audience): NamedStep[] {
  const { event, from } = match.cause;
  const steps = isHostsForfeit(match.game, event.type)
    ? [{ snapshot: from, entries: match.latest?.entries ?? [] }]
    : microsteps(from, event);
  return steps.map(({ snapshot, entries }, index) => {
    const before = steps[index - 1]?.snapshot;
    const traced = {
      event: before ? null : shownEvent(match, audience),
      state: snapshot.value,
      transitions: transitionsTaken(before ?? from, event, before !== undefined).map(nameOf),
      logged: entries.length,
    };
    return {
      snapshot,
      entries,
      traced,
      changesContext: snapshot.context !== (before ?? from).context,
    };
  });
}

let latest: { cause: Match['cause']; seesHidden: boolean; steps: NamedStep[] } | undefined;

/** The links of a table ask for the same move one after the other. */
function stepsTo(match: Match, audience: Audience): NamedStep[] {
  const { seesHidden } = audience;
  if (latest?.cause !== match.cause || latest.seesHidden !== seesHidden)
    latest = { cause: match.cause, seesHidden, steps: workOutSteps(match, audience) };
  return latest.steps;
}

/** Each beat has one change of the context. A step that changes nothing joins the beat before it. */
function beatsOf(steps: readonly NamedStep[]): NamedStep[][] {
  const beats: NamedStep[][] = [];
  for (const step of steps) {
    const beat = beats.at(-1);
    const isNextChange = step.changesContext && beat?.some(({ changesContext }) => changesContext);
    if (!beat || isNextChange) beats.push([step]);
    else beat.push(step);
  }
  return beats;
}

interface Beat {
  readonly snapshot: AnyMachineSnapshot;
  readonly entries: readonly EventObject[];
  readonly steps: readonly NamedStep[];
}

function traceOf(match: Match, audience: Audience, beat: Beat): Trace {
  const steps = beat.steps.map(({ traced }) => traced);
  if (!audience.isTrusted && !hasCover(match, audience)) return { steps };
  const onlooker = seenBy({ ...match, snapshot: beat.snapshot }, 'nobody');
  if (!audience.seesHidden) return { steps, onlooker };
  const omniscient = seenBy({ ...match, snapshot: beat.snapshot }, 'omniscient');
  return { steps, onlooker, omniscient, context: beat.snapshot.context };
}

function frameOf(match: Match, audience: Audience, by: Seat | null, beat: Beat): Frame {
  const { game, version, forfeit } = match;
  const { snapshot, entries } = beat;
  const moment = { game, snapshot, forfeit };
  const viewer = viewerOf(moment, audience, by);
  const seen = seenBy(moment, viewer);
  const mover = toMove(moment);
  const state = snapshot.value;
  if (!audience.isScreen) return { by, version, viewer, seen, entries, mover, state };
  return {
    by,
    version,
    viewer,
    seen,
    entries,
    mover,
    state,
    trace: traceOf(match, audience, beat),
  };
}

/** Where a course ends, in one frame. Without `since`, it has the whole log. */
export function stillFrame(course: Course, audience: Audience, since?: number): Frame {
  const match = endOf(course);
  const entries = since === undefined ? logOf(match) : entriesSince(match, since);
  const steps = audience.isScreen ? course.flatMap((each) => stepsTo(each, audience)) : [];
  return frameOf(match, audience, null, { snapshot: match.snapshot, entries, steps });
}

/** Another's bet must not interrupt somebody who is choosing their own. */
function isMadeMeanwhile(match: Match, { seats }: Audience, by: Seat): boolean {
  const isAwaited = (snapshot: AnyMachineSnapshot): boolean =>
    awaitedOf({ ...match, snapshot }).some((seat) => seats.includes(seat));
  return !seats.includes(by) && isAwaited(match.cause.from) && isAwaited(match.snapshot);
}

/** What a link is shown of a course that began at version `since`. */
export function framesOf(course: Course, audience: Audience, since: number): Frame[] {
  if (course.length === 0) return [];
  const match = endOf(course);
  if (!audience.isScreen) return [stillFrame(course, audience, since)];

  const by = match.version > since ? (match.latest?.seat ?? null) : null;
  const steps = course.flatMap((each) => stepsTo(each, audience));
  // Two takebacks are one request, and go back in one beat.
  const isOneBeat =
    match.version > since + 1 || (by !== null && isMadeMeanwhile(match, audience, by));
  const beats = isOneBeat ? [steps] : beatsOf(steps);
  return beats.map((beat) => {
    const { snapshot } = present(beat.at(-1), 'a step');
    const entries = beat.flatMap((step) => step.entries);
    return frameOf(match, audience, by, { snapshot, entries, steps: beat });
  });
}

/** The frames that a screen with these seats would have been shown, one event after the other. */
export function framesOfPast(
  past: readonly Match[],
  seats: readonly Seat[],
  seesHidden: boolean,
): Frame[] {
  const audience = { seats, isTrusted: true, isScreen: true, seesHidden };
  return past.flatMap((match, index) =>
    framesOf([match], audience, past[index - 1]?.version ?? Math.max(0, match.version - 1)),
  );
}
