import type { AnyStateMachine, EventObject } from 'xstate';
import { blame, demand } from './faults.ts';
import type { Game } from './game.ts';
import { MAX_MOVES, MOVE_LIMIT } from './limits.ts';
import { entriesFor, mayRead, type Readers, type Secret } from './log.ts';
import { isOver, toMove } from './moment.ts';
import type { Permissions } from './moves.ts';
import { formatMove } from './notation.ts';
import { FORFEITED, isHostsForfeit, policyOf } from './policy.ts';
import { readMove, type MoveProblem } from './readMove.ts';
import type { MatchRecord, Played } from './record.ts';
import { ok, type Result } from './result.ts';
import { forPlay, macrostep, started, tracedMacrostep, type Microstep, type Step } from './run.ts';
import { FORMAT, type Save } from './save.ts';
import type { GameTypes, Logged, Seat, Seated, Start } from './types.ts';

/** Gives the early moves to a match that was opened from a snapshot. */
interface Past {
  /** The save's moves, at least up to the snapshot. */
  readonly moves: readonly string[];
  /** Gives such a match again, with its whole log. */
  complete(match: Match): Promise<Match>;
}

/** One game being played, hidden cards included. It never changes: a move gives a new one. */
export interface Match<T extends GameTypes = GameTypes> extends MatchRecord<T> {
  readonly game: Game<T>;
  /** Each group of seats that has an entry of the log to itself. */
  readonly secrets: readonly Secret[];
  /** Where `latest` does not lead back to the first move. */
  readonly past?: Past;
  /** The latest event and the position that it met. Its microsteps are kept only on request. */
  readonly cause: {
    readonly event: EventObject;
    readonly from: T['snapshot'];
    readonly steps?: readonly Microstep[];
  };
  /** Each seat's time left in milliseconds. The host keeps it. */
  readonly clocks?: readonly number[];
  /** The time with which each turn of a computer began, the latest last. A move that is made without a host drops it. */
  readonly computerClocks?: readonly number[];
}

const initialSnapshots = new WeakMap<AnyStateMachine, GameTypes['snapshot']>();

function initialSnapshotOf(machine: AnyStateMachine): GameTypes['snapshot'] {
  const snapshot: GameTypes['snapshot'] = started(forPlay(machine), undefined);
  if (snapshot.status === 'error') throw snapshot.error;
  initialSnapshots.set(machine, snapshot);
  return snapshot;
}

/** The chart in its `setup` state. */
export function beforeStart<T extends GameTypes>(game: Game<T>): T['snapshot'] {
  return (
    initialSnapshots.get(game.machine) ??
    blame(game, 'its machine, in its first state,', () => initialSnapshotOf(game.machine))
  );
}

function step<T extends GameTypes>(
  game: Game<T>,
  from: T['snapshot'],
  event: EventObject,
  keepsSteps = false,
): Step<T['snapshot'], T['entry']> & Pick<Match['cause'], 'steps'> {
  const run = keepsSteps ? tracedMacrostep<T> : macrostep<T>;
  return blame(game, `its machine, at the event “${event.type}”,`, () => run(from, event));
}

function withSecrets(
  game: Game,
  before: readonly Secret[],
  logged: readonly Logged<unknown>[],
): readonly Secret[] {
  let secrets = before;
  for (const event of logged) {
    const should = "be { type: 'logged', entry }";
    demand(event.entry !== undefined && event.entry !== null, game, 'what it logs', should, event);
    const { to } = event;
    if (to === undefined) continue;
    const isList = Array.isArray(to) && to.every(Number.isInteger);
    demand(isList, game, '“to” beside an entry', 'be a list of seats, such as [0]', to);
    if (!secrets.some((known) => known.to?.join() === to.join())) secrets = [...secrets, { to }];
  }
  return secrets;
}

export function startMatch<T extends GameTypes>(
  game: Game<T>,
  seed: string,
  setup: T['setup'],
): Match<T> {
  const event: Start<T['setup']> = { type: 'start', seed, setup };
  const from = beforeStart(game);
  const { snapshot, logged: opening } = step(game, from, event);
  const should = 'take the event “start” in its first state';
  demand(snapshot !== from, game, 'machine', should, from.value);
  const secrets = withSecrets(game, [], opening);
  const cause = { event, from };
  return { game, seed, setup, snapshot, version: 0, opening, secrets, latest: null, cause };
}

/** The chart stays as it is. The game ends when a single seat is left, or none. */
function forfeited<T extends GameTypes>(match: Match<T>, event: Seated<EventObject>): Match<T> {
  const { type, seat } = event;
  const { snapshot } = match;
  const seats = [...(match.forfeit?.seats ?? []), seat];
  const logged = [{ type: 'logged', entry: { type: FORFEITED, seat } } as const];
  return {
    ...match,
    forfeit: { seats, endsGame: match.setup.players.length - seats.length <= 1 },
    version: match.version + 1,
    latest: { move: formatMove(match, event), type, seat, logged, before: match.latest },
    cause: { event, from: snapshot, steps: [{ snapshot, logged, transitions: [] }] },
  };
}

/** No save holds more moves, so the game ends as it stands. */
function endedAtLimit<T extends GameTypes>(match: Match<T>): Match<T> {
  const { version, latest, cause, snapshot } = match;
  if (version < MAX_MOVES || !latest || isOver(match)) return match;
  const logged = [...latest.logged, { type: 'logged', entry: { type: MOVE_LIMIT } } as const];
  return {
    ...match,
    forfeit: { seats: match.forfeit?.seats ?? [], endsGame: true },
    latest: { ...latest, logged },
    cause: { ...cause, steps: [{ snapshot, logged, transitions: [] }] },
  };
}

/** Makes a move given in the game's notation. With `keepsSteps`, showing it needs no second run. */
export function play<T extends GameTypes>(
  match: Match<T>,
  permissions: Permissions,
  text: string,
  keepsSteps = false,
): Result<Match<T>, MoveProblem<T['refusal']>> {
  const read = readMove(match, permissions, text);
  if (!read.ok) return read;
  const { value: event } = read;
  const { game, seed, setup, opening, clocks, forfeit, snapshot: from, latest: before } = match;
  if (isHostsForfeit(game, event.type)) return ok(endedAtLimit(forfeited(match, event)));
  const { snapshot, logged, steps } = step(game, from, event, keepsSteps);
  const move = formatMove(match, event);
  const latest = { move, type: event.type, seat: event.seat, logged, before };
  const version = match.version + 1;
  // Listed one by one: on Node 20 a spread here costs a twentieth of the whole move.
  const after = {
    game,
    seed,
    setup,
    snapshot,
    version,
    opening,
    secrets: withSecrets(game, match.secrets, logged),
    latest,
    past: match.past,
    cause: { event, from, steps },
    clocks,
    forfeit,
  };
  return ok(endedAtLimit(after));
}

/** The way from the position before the latest event to this one. */
export function microstepsTo({ cause: { event, from, steps } }: Match): readonly Microstep[] {
  return steps ?? tracedMacrostep(from, event).steps;
}

/** Makes a gesture for the seat to move. Null if the chart has no use for it now. */
export function gesture<T extends GameTypes>(
  match: Match<T>,
  made: T['gesture'] | undefined,
): Match<T> | null {
  const { snapshot: from } = match;
  const event = made && { ...made, seat: toMove(match) };
  if (!event || event.seat === null || !from.can(event)) return null;
  const { snapshot, steps } = step(match.game, from, event, true);
  return { ...match, snapshot, cause: { event, from, steps } };
}

export function turnsOf({ game, snapshot, version }: Match): number {
  return blame(game, 'turns', () => game.turns?.(snapshot)) ?? version;
}

/** Whether the latest event undid a turn. */
export function isTakenBack({ game, cause }: Match): boolean {
  return policyOf(game, cause.event.type).madeFor === 'takeback';
}

export function playedSince<T extends GameTypes>(
  match: MatchRecord<T>,
  version: number,
): Played<T['entry']>[] {
  const line: Played<T['entry']>[] = [];
  const count = match.version - version;
  for (let played = match.latest; played && line.length < count; played = played.before) {
    line.push(played);
  }
  return line.toReversed();
}

/** All of them, or those after the given version. */
export function movesOf(match: Match, since = 0): string[] {
  const moves = playedSince(match, since).map(({ move }) => move);
  return match.past?.moves.slice(since, match.version - moves.length).concat(moves) ?? moves;
}

export function entriesSince<T extends GameTypes>(
  match: MatchRecord<T>,
  version: number,
  readers: Readers,
): T['entry'][] {
  // A plain loop: `flatMap` is slow over a long game.
  const entries: T['entry'][] = [];
  for (const { logged } of playedSince(match, version))
    for (const each of logged) if (mayRead(readers, each)) entries.push(each.entry);
  return entries;
}

/** All of it, or what these seats may read before the end. */
export function logOf<T extends GameTypes>(
  match: MatchRecord<T>,
  readers: Readers = 'omniscient',
): T['entry'][] {
  return entriesFor(readers, match.opening).concat(entriesSince(match, 0, readers));
}

/** How many entries the readers' log has gained since a seat last gave up the turn, in so many moves at most. */
export function recapLength(
  match: Match,
  seat: Seat | null,
  readers: Readers,
  mostMoves = Infinity,
): number {
  const earliest = match.version - mostMoves;
  let { version, latest: played } = match;
  for (; played?.seat === seat; played = played.before) version--;
  if (!played && earliest <= 0) return logOf(match, readers).length;
  for (; played && played.seat !== seat; played = played.before) version--;
  return entriesSince(match, Math.max(version, earliest), readers).length;
}

/** With all moves, or those after the given version. */
export function toSave<T extends GameTypes>(match: Match<T>, since = 0): Save<T['setup']> {
  const { game, seed, setup, clocks, computerClocks } = match;
  const moves = movesOf(match, since);
  const save = { format: FORMAT, game: game.id, seed, setup, moves } as const;
  return clocks ? { ...save, clocks, ...(computerClocks && { computerClocks }) } : save;
}
