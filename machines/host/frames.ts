import type {
  AnyEventObject,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  EventObject,
} from 'xstate';
import { nameOf, transitionsFrom } from '../core/chart.ts';
import { entriesFor, type Readers } from '../core/log.ts';
import { entriesSince, logOf, microstepsTo, playedSince, type Match } from '../core/match.ts';
import { awaitedOf, isOver, seenBy, toMove, type Moment } from '../core/moment.ts';
import { isSecret } from '../core/moves.ts';
import { required } from '../core/result.ts';
import type { Step } from '../core/run.ts';
import { runningScores } from '../core/standing.ts';
import type { Seat, Viewer } from '../core/types.ts';
import { hasCover, playingSeats, viewerOf } from './access.ts';
import { endOf, type Positions } from './attempt.ts';
import { holderAt, type Holder } from './cover.ts';
import type { Access, Frame, Paged, Trace, TracedStep } from './protocol.ts';

/** Who frames are for. */
export interface Audience extends Access {
  readonly seesHidden: boolean;
  readonly holder?: Holder;
  /** Whose log it has been sent. */
  readonly readers?: Readers;
}

interface NamedStep extends Step {
  readonly traced: TracedStep;
  readonly changesContext: boolean;
}

/** Whether the latest event is a move with fields that are not everybody's to know. */
function isPrivate({ game, cause: { event } }: Match): boolean {
  const isMove = event.type !== 'start' && !game.gestures?.includes(event.type);
  return isMove && isSecret(game, event);
}

/** A trace is what an onlooker may know. The start carries the seed, and its setup may stack the cards. */
function shownEvent(match: Match, { seesHidden }: Audience): AnyEventObject {
  const { cause, setup, latest: move } = match;
  const { type } = cause.event;
  if (seesHidden) return cause.event;
  if (type === 'start') return { type, setup: { players: setup.players } };
  return isPrivate(match) ? { type, seat: move?.seat } : cause.event;
}

function wayOf({ eventType, target = [] }: AnyTransitionDefinition): string {
  return [eventType, ...target.map(({ id }) => id)].join();
}

/** Which of several guards on the same way said yes would tell of a private move's fields. */
function lookAlikesOf(taken: AnyTransitionDefinition): string[] {
  return transitionsFrom(taken.source)
    .filter((other) => wayOf(other) === wayOf(taken))
    .map(nameOf);
}

function workOutSteps(match: Match, audience: Audience): NamedStep[] {
  const { from } = match.cause;
  const namesOf = isPrivate(match) && !audience.seesHidden ? lookAlikesOf : nameOf;
  const steps = microstepsTo(match);
  return steps.map(({ snapshot, logged, transitions }, index) => {
    const before = steps[index - 1]?.snapshot;
    const traced = {
      event: before ? null : shownEvent(match, audience),
      state: snapshot.value,
      transitions: transitions.flatMap(namesOf),
    };
    return {
      snapshot,
      logged,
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
  entriesFor(readers: Readers): readonly EventObject[];
  readonly steps: readonly NamedStep[];
}

function viewerIn(moment: Moment, audience: Audience, by: Seat | null): Viewer {
  const { holder } = audience;
  if (!holder) return viewerOf(moment, audience, by);
  return holder.isCovered ? 'nobody' : holder.seat;
}

/** Whose log goes with a view. After the end it is everybody's. */
export function readersOf(moment: Moment, audience: Audience, viewer: Viewer): Readers {
  if (audience.seesHidden || isOver(moment)) return 'omniscient';
  return typeof viewer === 'number' ? [viewer] : playingSeats(moment, audience);
}

function traceOf(moment: Moment, audience: Audience, readers: Readers, beat: Beat): Trace {
  const steps = beat.steps.map(({ traced, logged }) => ({
    ...traced,
    logged: entriesFor(readers, logged).length,
  }));
  if (!audience.isTrusted && !audience.holder && !hasCover(moment, audience)) return { steps };
  const onlooker = seenBy(moment, 'nobody');
  if (!audience.seesHidden) return { steps, onlooker };
  const omniscient = seenBy(moment, 'omniscient');
  return { steps, onlooker, omniscient, context: moment.snapshot.context };
}

function frameOf(match: Match, audience: Audience, by: Seat | null, beat: Beat): Frame {
  const { game, version, forfeit } = match;
  const moment = { game, snapshot: beat.snapshot, forfeit };
  const viewer = viewerIn(moment, audience, by);
  const readers = readersOf(match, audience, viewer);
  return {
    by,
    version,
    viewer,
    seen: seenBy(moment, viewer),
    entries: beat.entriesFor(readers),
    scores: runningScores({ ...moment, setup: match.setup }),
    ...(forfeit && { forfeited: forfeit.seats }),
    mover: toMove(moment),
    state: beat.snapshot.value,
    ...(audience.isScreen && { trace: traceOf(moment, audience, readers, beat) }),
  };
}

/** The whole log, or the end of a long one. */
export function logFor(
  match: Match,
  { logMoves = Infinity }: Pick<Audience, 'logMoves'>,
  readers: Readers,
): Pick<Frame, 'entries' | 'tail'> {
  const since = match.version - logMoves;
  if (since <= 0) return { entries: logOf(match, readers) };
  const byMove = playedSince(match, since).map(({ logged }) => entriesFor(readers, logged));
  return { entries: byMove.flat(), tail: { since, sizes: byMove.map(({ length }) => length) } };
}

/** The entries of the moves up to version `before`, so many at most. Undefined if the match has none of them. */
export function logPageOf(
  match: Match,
  before: number,
  readers: Readers,
  mostMoves = Infinity,
): Paged['page'] {
  const moves = playedSince(match, Math.max(0, before - mostMoves));
  const since = match.version - moves.length;
  if (since > 0 && since >= before) return undefined;
  const logged = moves.slice(0, before - since).flatMap((move) => move.logged);
  return {
    entries: entriesFor(readers, since === 0 ? [...match.opening, ...logged] : logged),
    since,
  };
}

/** The last of the positions, in one frame, with the entries after version `since`. */
export function stillFrame(positions: Positions, audience: Audience, since: number): Frame {
  const match = endOf(positions);
  return frameOf(match, audience, null, {
    snapshot: match.snapshot,
    entriesFor: (readers) => entriesSince(match, since, readers),
    steps: audience.isScreen ? positions.flatMap((each) => stepsTo(each, audience)) : [],
  });
}

/** Another's bet must not interrupt somebody who is choosing their own. */
function isMadeMeanwhile(match: Match, { seats }: Audience, by: Seat): boolean {
  const isAwaited = (snapshot: AnyMachineSnapshot): boolean =>
    awaitedOf({ ...match, snapshot }).some((seat) => seats.includes(seat));
  return !seats.includes(by) && isAwaited(match.cause.from) && isAwaited(match.snapshot);
}

/** What a link is shown of the positions after version `since`. */
export function framesOf(positions: Positions, audience: Audience, since: number): Frame[] {
  if (positions.length === 0) return [];
  const match = endOf(positions);
  if (!audience.isScreen) return [stillFrame(positions, audience, since)];

  const by = match.version > since ? (match.latest?.seat ?? null) : null;
  const steps = positions.flatMap((each) => stepsTo(each, audience));
  // Two takebacks are one request, and go back in one beat.
  const isOneBeat =
    match.version > since + 1 || (by !== null && isMadeMeanwhile(match, audience, by));
  const beats = isOneBeat ? [steps] : beatsOf(steps);
  return beats.map((beat) => {
    const { snapshot } = required(beat.at(-1), 'a step');
    const logged = beat.flatMap((step) => step.logged);
    return frameOf(match, audience, by, {
      snapshot,
      entriesFor: (readers) => entriesFor(readers, logged),
      steps: beat,
    });
  });
}

/** The frames that a screen with these seats would have been shown, one event after the other, but for what one of them kept from the rest. */
export function framesOfPast(
  past: readonly Match[],
  seats: readonly Seat[],
  seesHidden: boolean,
): Frame[] {
  const access = { seats, isTrusted: true, isScreen: true };
  return past.flatMap((match, index) => {
    const audience = { ...access, seesHidden, holder: holderAt(match, access) };
    return framesOf([match], audience, past[index - 1]?.version ?? Math.max(0, match.version - 1));
  });
}
