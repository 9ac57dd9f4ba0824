import * as v from 'valibot';
import type { Game } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import {
  lostInCopying,
  packMatch,
  unpackMatch,
  type PackedMatch,
} from '../../../machines/core/packing.ts';
import { replaying, type Resumed } from '../../../machines/core/resume.ts';
import type { Save } from '../../../machines/core/save.ts';
import { wholeReplay, type Replay } from '../../catalog/open.ts';
import { inSlices } from '../../catalog/slices.ts';
import { inTransaction, keysUnder } from './database.ts';

// Opening a long game leaves snapshots, so that the next opening replays only the moves since.
// The save stays the truth: a snapshot that is in any doubt is not used.

/** Each snapshot holds the log of the moves since the one before it. */
const SNAPSHOT_MOVES = { least: 250, most: 1000 };
const HASHED_SCRIPT = /-[\w-]{8}\.js$/;

interface Snapshot extends Omit<PackedMatch, 'moves'> {
  /** All that it follows from, beside the snapshots before it. */
  readonly source: string;
  /** As JSON, which is read faster than a copy of so many small objects. */
  readonly moves: string;
}

const snapshotSchema = v.object({ source: v.string(), match: v.object({ version: v.number() }) });

function isSnapshot(value: unknown): value is Snapshot {
  return v.is(snapshotSchema, value);
}

/** A build's first script is named by a hash of all its code, the games' too. A dev server has none. */
function codeHash(): string {
  const folder = import.meta.url.replace(/[^/]*$/, '');
  const scripts = [...document.scripts].map(({ src }) => src);
  return scripts.filter((src) => src.startsWith(folder) && HASHED_SCRIPT.test(src)).join();
}

function sourceOf({ game, seed, setup, moves }: Save, since: number, version: number): string {
  return JSON.stringify([codeHash(), game, seed, setup, since, moves.slice(since, version)]);
}

/** The furthest match that the snapshots lead to, short of the save's last move. */
function* unpacking(game: Game, save: Save, stored: unknown[]): Generator<void, Match | undefined> {
  const parts: PackedMatch['moves'][] = [];
  let last: Snapshot | undefined;
  for (const snapshot of stored.filter(isSnapshot)) {
    const { version } = snapshot.match;
    const source = sourceOf(save, last?.match.version ?? 0, version);
    if (snapshot.source !== source || version >= save.moves.length) break;
    parts.push(JSON.parse(snapshot.moves));
    last = snapshot;
    yield;
  }
  return last && unpackMatch(game, { ...last, moves: parts.flat() });
}

async function readSnapshots(id: string, game: Game, save: Save): Promise<Match | undefined> {
  const stored = await inTransaction('readonly', (reading) =>
    reading.objectStore('snapshots').getAll(keysUnder(id)),
  );
  return inSlices(unpacking(game, save, stored), {});
}

/** A second run of the first moves shows which objects are constants of the game. */
async function surviveCopying(game: Game, save: Save, snapshots: Snapshot[]): Promise<boolean> {
  const contexts: unknown[] = [];
  const start = structuredClone({ ...save, moves: save.moves.slice(0, SNAPSHOT_MOVES.least) });
  await wholeReplay(({ snapshot }) => contexts.push(snapshot.context))(game, start);
  const charts = snapshots.map(({ chart }) => chart);
  return lostInCopying(charts, contexts).length === 0;
}

/** They replace whatever was there after version `since`. */
function writeSnapshots(id: string, since: number, snapshots: Snapshot[]): Promise<unknown> {
  return inTransaction('readwrite', (writing) => {
    const store = writing.objectStore('snapshots');
    return Promise.all([
      store.delete(IDBKeyRange.bound([id, since + 1], [id, Infinity])),
      ...snapshots.map((snapshot) => store.put(snapshot, [id, snapshot.match.version])),
    ]);
  });
}

async function replayFrom(id: string, game: Game, save: Save, from?: Match): Promise<Resumed> {
  const start = from?.version ?? 0;
  const snapshots: Snapshot[] = [];
  function visit(match: Match): void {
    const { version } = match;
    const since = snapshots.at(-1)?.match.version ?? start;
    const left = save.moves.length - version;
    const due = left === 1 ? SNAPSHOT_MOVES.least : SNAPSHOT_MOVES.most;
    if (left === 0 || version - since < due) return;
    const { moves, ...packed } = packMatch(match, since);
    const source = sourceOf(save, since, version);
    snapshots.push({ ...packed, source, moves: JSON.stringify(moves) });
  }
  const resumed = await inSlices(replaying(game, save, from), { visit });
  if (resumed.ok && snapshots.length > 0 && (await surviveCopying(game, save, snapshots)))
    await writeSnapshots(id, start, snapshots).catch(() => undefined);
  return resumed;
}

/** For the stored game with this id. Whatever goes wrong with its snapshots costs only time. */
export function shortReplay(id: string): Replay {
  return async (game, save) => {
    const whole = (): Promise<Resumed> => wholeReplay()(game, save);
    if (save.moves.length <= SNAPSHOT_MOVES.least || codeHash() === '') return whole();
    const from = await readSnapshots(id, game, save).catch(() => undefined);
    const resumed = from && (await replayFrom(id, game, save, from).catch(() => undefined));
    return resumed?.ok ? resumed : replayFrom(id, game, save).catch(whole);
  };
}
