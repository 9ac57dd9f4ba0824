import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { AnyMachineSnapshot, Snapshot } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { beforeStart, playedSince, type Match, type Played } from '../../../machines/core/match.ts';
import { present } from '../../../machines/core/result.ts';
import { restored } from '../../../machines/core/run.ts';
import { LOG_MOVES } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Store, StoredSnapshot } from '../store/Store.ts';
import { replayFromStart } from './replay.ts';
import { roomChart, type TableState } from './state.ts';

/** A short game needs none. A longer one is written anew every few moves. */
const SNAPSHOT_MOVES = { first: 32, every: 8 };
/** A game's snapshots are tried out until so many moves have been replayed for that. */
const TRIAL_MOVES = 2000;

interface Packed extends Omit<TableState, 'game' | 'room' | 'match'> {
  readonly room: Snapshot<unknown>;
  readonly chart: Snapshot<unknown>;
  readonly match: Omit<Match, 'game' | 'snapshot' | 'cause' | 'latest'>;
  /** As many as a screen's log begins with, the oldest first. */
  readonly moves: readonly Omit<Played, 'before'>[];
}

function persisted(snapshot: AnyMachineSnapshot): Snapshot<unknown> {
  return snapshot.machine.getPersistedSnapshot(snapshot);
}

function pack({ game: _game, match: whole, ...state }: TableState): string {
  const { game: _, cause: _cause, latest: _latest, snapshot, ...match } = present(whole, 'a match');
  const recent = playedSince(present(whole, 'a match'), match.version - LOG_MOVES);
  const moves = recent.map(({ move, type, seat, logged }) => ({ move, type, seat, logged }));
  const packed: Packed = {
    ...state,
    room: persisted(state.room),
    chart: persisted(snapshot),
    match,
    moves,
  };
  return serialize(packed).toString('base64');
}

function unpack(game: Game, body: string): TableState {
  const { chart, match, moves, ...state }: Packed = deserialize(Buffer.from(body, 'base64'));
  const snapshot = restored(beforeStart(game).machine, chart);
  const latest = moves.reduce<Played | null>((before, move) => ({ ...move, before }), null);
  // A snapshot is of the moment before a move, so this cause is replaced before anybody looks.
  const steps = [{ snapshot, logged: [], transitions: [] }];
  const cause = { event: { type: 'start' }, from: snapshot, steps };
  return {
    ...state,
    game,
    room: restored(roomChart, state.room),
    match: { ...match, game, snapshot, latest, cause },
  };
}

function unpackIfSound(game: Game, body: string): TableState | undefined {
  try {
    return unpack(game, body);
  } catch {
    return undefined;
  }
}

function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  const parts = Object.values(value);
  if (parts.length > 0) found.add(value);
  for (const part of parts) objectsIn(part, found);
  return found;
}

export function sharedObjects(one: unknown, other: unknown): object[] {
  const known = objectsIn(one);
  return [...objectsIn(other)].filter((each) => known.has(each));
}

/**
 * A copy loses an object's class and its identity. What a second run of the same moves has in
 * common with the first is a constant of the game's module, which a rule may compare by `===`.
 */
async function survivesCopying(store: Store, state: TableState, body: string): Promise<boolean> {
  const second = await replayFromStart(store, state, state.end.length);
  const [live, again, copy] = [state, second, unpack(state.game, body)].map(
    ({ match }) => match?.snapshot.context,
  );
  return isDeepStrictEqual(copy, live) && sharedObjects(live, again).length === 0;
}

/** Spares a table's replay. Its records stay the truth: a snapshot that is in any doubt is not used. */
export class Snapshots {
  readonly #store: Store;
  readonly #codeOf: (game: string) => string;
  readonly #log: Log;
  /** By game. */
  readonly #trials = new Map<string, { moves: number; passed: Promise<boolean> }>();

  /** `codeOf` gives a hash of all the code that runs a game. */
  constructor(store: Store, codeOf: (game: string) => string, log: Log) {
    this.#store = store;
    this.#codeOf = codeOf;
    this.#log = log;
  }

  /** `before` is the table before its latest move, and `since` the version of what was last known of it. */
  writeIfDue(before: TableState, version: number, since = before.room.context.version): void {
    const { first, every } = SNAPSHOT_MOVES;
    if (version < first || Math.floor(version / every) === Math.floor(since / every)) return;
    // The players hear of their move first. If this one fails, the next will do.
    setImmediate(() => void this.#write(before).catch(() => undefined));
  }

  /** Nothing if it is missing, damaged, written by other code, or follows a record that is lost. */
  async read(id: string, game: Game): Promise<TableState | undefined> {
    const stored = await this.#store.readSnapshot(id);
    if (!stored || stored.digest !== this.#sealed(id, game, stored.body).digest) return undefined;
    const state = unpackIfSound(game, stored.body);
    const [last] = state ? await this.#store.read(id, state.end.length - 1, 1) : [];
    return last?.at === state?.end.at ? state : undefined;
  }

  async #write(state: TableState): Promise<void> {
    const { id, game } = state;
    const body = pack(state);
    if (await this.#passesTrials(state, body))
      await this.#store.writeSnapshot(id, this.#sealed(id, game, body));
  }

  #sealed(id: string, game: Game, body: string): StoredSnapshot {
    const hash = createHash('sha256').update(this.#codeOf(game.id)).update(id).update(body);
    return { digest: hash.digest('base64url'), body };
  }

  #passesTrials(state: TableState, body: string): Promise<boolean> {
    const { id: game } = state.game;
    const earlier = this.#trials.get(game) ?? { moves: 0, passed: Promise.resolve(true) };
    if (earlier.moves >= TRIAL_MOVES) return earlier.passed;
    const passed = earlier.passed.then(async (isSound) => {
      if (!isSound || (await survivesCopying(this.#store, state, body))) return isSound;
      this.#log.warn(
        { game },
        'no snapshots for this game, whose context holds a class or a constant object',
      );
      return false;
    });
    this.#trials.set(game, { moves: earlier.moves + state.end.length, passed });
    // Where the database was away, nothing has been learnt.
    passed.catch(() => this.#trials.delete(game));
    return passed;
  }
}
