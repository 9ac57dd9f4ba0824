import type { Snapshot } from 'xstate';
import type { Game } from './game.ts';
import { beforeStart, playedSince, type Match } from './match.ts';
import type { Played } from './record.ts';
import { restored } from './run.ts';

// A match as data that can be stored, to spare its replay. Only the code that packed it can read it.

export interface PackedMatch {
  readonly chart: Snapshot<unknown>;
  readonly match: Omit<Match, 'game' | 'snapshot' | 'cause' | 'latest' | 'past'>;
  /** The oldest first. */
  readonly moves: readonly Omit<Played, 'before'>[];
}

/** With the moves after version `since`. */
export function packMatch(whole: Match, since: number): PackedMatch {
  const { game: _game, cause: _cause, latest: _latest, past: _past, snapshot, ...match } = whole;
  const recent = playedSince(whole, since);
  const moves = recent.map(({ move, type, seat, logged }) => ({ move, type, seat, logged }));
  return { chart: snapshot.machine.getPersistedSnapshot(snapshot), match, moves };
}

/** It lacks the event that led to it, so a move has to be made before it is shown. */
export function unpackMatch(game: Game, { chart, match, moves }: PackedMatch): Match {
  const snapshot = restored(beforeStart(game).machine, chart);
  let latest: Played | null = null;
  for (const { move, type, seat, logged } of moves)
    latest = { move, type, seat, logged, before: latest };
  const steps = [{ snapshot, logged: [], transitions: [] }];
  const cause = { event: { type: 'start' }, from: snapshot, steps };
  return { ...match, game, snapshot, latest, cause };
}

function objectsIn(value: unknown, found = new Set<unknown>()): Set<unknown> {
  const isObject = Object(value) === value;
  if (!isObject || found.has(value)) return found;
  found.add(value);
  for (const part of Object.values(Object(value))) objectsIn(part, found);
  return found;
}

function isPlain(value: unknown): boolean {
  return [Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value));
}

/**
 * The objects of a context that a copy would change, since it loses their class or their identity.
 * An object that a second run of the game shares is a constant, which a rule may compare by `===`.
 */
export function lostInCopying(context: unknown, ofAnotherRun: unknown): unknown[] {
  const others = objectsIn(ofAnotherRun);
  const isConstant = (each: unknown): boolean =>
    others.has(each) && Object.keys(Object(each)).length > 0;
  return [...objectsIn(context)].filter((each) => !isPlain(each) || isConstant(each));
}
