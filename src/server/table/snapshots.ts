import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { Snapshot } from 'xstate';
import { isSearched, type Game } from '../../../machines/core/game.ts';
import {
  lostInCopying,
  packMatch,
  unpackMatch,
  type PackedMatch,
} from '../../../machines/core/packing.ts';
import { required } from '../../../machines/core/result.ts';
import { restored } from '../../../machines/core/run.ts';
import { LOG_MOVES } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Store, StoredSnapshot } from '../store/Store.ts';
import { replayFromStart } from './replay.ts';
import { roomChart, type TableState } from './state.ts';

/** A short game needs none. A longer one is written anew every few moves. */
const SNAPSHOT_MOVES = { first: 32, every: 8 };
/** A game's snapshots are checked against a full replay, until this many moves have been replayed. */
const CHECKED_MOVES = 2000;

interface Packed extends Omit<TableState, 'game' | 'room' | 'match'> {
  readonly room: Snapshot<unknown>;
  /** With as many moves as a screen's log begins with, or all for the shared search. */
  readonly match: PackedMatch;
}

function pack({ game: _game, match: given, room, ...state }: TableState): string {
  const match = required(given, 'a match');
  const packed: Packed = {
    ...state,
    room: roomChart.getPersistedSnapshot(room),
    match: packMatch(match, isSearched(match.game) ? 0 : match.version - LOG_MOVES),
  };
  return serialize(packed).toString('base64');
}

/** A snapshot holds the table as it was before a move. */
function unpack(game: Game, body: string): TableState {
  const { room, match, ...state }: Packed = deserialize(Buffer.from(body, 'base64'));
  return { ...state, game, room: restored(roomChart, room), match: unpackMatch(game, match) };
}

function tryUnpack(game: Game, body: string): TableState | undefined {
  try {
    return unpack(game, body);
  } catch {
    return undefined;
  }
}

async function survivesCopying(store: Store, state: TableState): Promise<boolean> {
  const second = await replayFromStart(store, state, state.end.length);
  const [live, again] = [state, second].map(({ match }) => match?.snapshot.context);
  return lostInCopying(live, again).length === 0;
}

/** Saves replaying a table from its first move. A snapshot that fails any check is ignored. */
export class Snapshots {
  readonly #store: Store;
  readonly #codeOf: (game: string) => string;
  readonly #log: Log;
  /** By game. */
  readonly #checks = new Map<string, { moves: number; passed: Promise<boolean> }>();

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
    if (!stored || stored.digest !== this.#withDigest(id, game, stored.body).digest)
      return undefined;
    const state = tryUnpack(game, stored.body);
    const [last] = state ? await this.#store.read(id, state.end.length - 1, 1) : [];
    return last?.at === state?.end.at ? state : undefined;
  }

  async #write(state: TableState): Promise<void> {
    const { id, game } = state;
    const body = pack(state);
    if (await this.#passesCheck(state))
      await this.#store.writeSnapshot(id, this.#withDigest(id, game, body));
  }

  #withDigest(id: string, game: Game, body: string): StoredSnapshot {
    const hash = createHash('sha256').update(this.#codeOf(game.id)).update(id).update(body);
    return { digest: hash.digest('base64url'), body };
  }

  #passesCheck(state: TableState): Promise<boolean> {
    const { id: game } = state.game;
    const earlier = this.#checks.get(game) ?? { moves: 0, passed: Promise.resolve(true) };
    if (earlier.moves >= CHECKED_MOVES) return earlier.passed;
    const passed = earlier.passed.then(async (hasPassed) => {
      if (!hasPassed || (await survivesCopying(this.#store, state))) return hasPassed;
      this.#log.warn(
        { game },
        'no snapshots for this game, whose context holds a class or a constant object',
      );
      return false;
    });
    this.#checks.set(game, { moves: earlier.moves + state.end.length, passed });
    // If the database failed, the check starts again.
    passed.catch(() => this.#checks.delete(game));
    return passed;
  }
}
