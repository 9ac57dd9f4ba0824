import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import type { AnyMachineSnapshot, Snapshot } from 'xstate';
import type { Game } from '../../../machines/core/game.ts';
import { beforeStart, playedSince, type Match, type Played } from '../../../machines/core/match.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { legalMoves, wholeTable } from '../../../machines/core/moves.ts';
import { present } from '../../../machines/core/result.ts';
import { restored } from '../../../machines/core/run.ts';
import { courseAfter, endOf } from '../../../machines/host/attempt.ts';
import { LOG_MOVES } from '../limits.ts';
import { describe, type Log } from '../log.ts';
import type { Store, StoredSnapshot } from '../store/Store.ts';
import { room, type TableState } from './state.ts';

/** A table is written anew after so many moves. */
export const SNAPSHOT_MOVES = 32;
/** So many of a game's snapshots are tried out before the rest are trusted. */
const TRIALS = 100;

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
    room: restored(room, state.room),
    match: { ...match, game, snapshot, latest, cause },
  };
}

/** What would differ if a context held a class, or its game knew an object by its identity. */
function outlookOf(state: TableState, moves: readonly string[]): unknown[] {
  const match = present(state.match, 'a match');
  return [match, endOf(courseAfter(match, { moves }))].map((each) => [
    each.snapshot.context,
    legalMoves(each, wholeTable(each)),
    seenBy(each, 'omniscient'),
  ]);
}

/** Spares a table's replay. Its records stay the truth: a snapshot that is in any doubt is not used. */
export class Snapshots {
  readonly #store: Store;
  readonly #codeOf: (game: string) => string;
  readonly #log: Log;
  /** By game. Null once one has failed. */
  readonly #passed = new Map<string, number | null>();

  /** `codeOf` gives a hash of all the code that runs a game. */
  constructor(store: Store, codeOf: (game: string) => string, log: Log) {
    this.#store = store;
    this.#codeOf = codeOf;
    this.#log = log;
  }

  writeIfDue(state: TableState, moves: readonly string[]): void {
    const isDue = (state.room.context.version % SNAPSHOT_MOVES) + moves.length >= SNAPSHOT_MOVES;
    // The players hear of their move first.
    if (isDue) setImmediate(() => void this.write(state, moves));
  }

  /** `moves` are those that follow this state. Never rejects. */
  async write(state: TableState, moves: readonly string[]): Promise<void> {
    const { id, game } = state;
    if (this.#passed.get(game.id) === null) return;
    try {
      const body = pack(state);
      if (!this.#passesTrial(state, moves, body)) throw new Error('It plays on differently');
      // The next one will do if the database is away.
      await this.#store.writeSnapshot(id, this.#sealed(id, game, body)).catch(() => undefined);
    } catch (error) {
      this.#passed.set(game.id, null);
      const why = 'no snapshots for this game, since its context is not plain data';
      this.#log.warn({ game: game.id, ...describe(error) }, why);
    }
  }

  /** Nothing if it is missing, damaged, written by other code, or follows a record that is lost. */
  async read(id: string, game: Game): Promise<TableState | undefined> {
    const stored = await this.#store.readSnapshot(id);
    if (!stored || stored.digest !== this.#sealed(id, game, stored.body).digest) return undefined;
    const state = unpack(game, stored.body);
    const [last] = await this.#store.read(id, state.end.length - 1, 1);
    return last?.at === state.end.at ? state : undefined;
  }

  #sealed(id: string, game: Game, body: string): StoredSnapshot {
    const hash = createHash('sha256').update(this.#codeOf(game.id)).update(id).update(body);
    return { digest: hash.digest('base64url'), body };
  }

  #passesTrial(state: TableState, moves: readonly string[], body: string): boolean {
    const passed = this.#passed.get(state.game.id) ?? 0;
    if (passed >= TRIALS) return true;
    this.#passed.set(state.game.id, passed + 1);
    return isDeepStrictEqual(outlookOf(unpack(state.game, body), moves), outlookOf(state, moves));
  }
}
