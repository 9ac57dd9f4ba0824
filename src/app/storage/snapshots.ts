import * as v from 'valibot';
import type { Game } from '../../../machines/core/game.ts';
import { toSave, type Match } from '../../../machines/core/match.ts';
import {
  lostInCopying,
  packMatch,
  unpackMatch,
  type PackedMatch,
} from '../../../machines/core/packing.ts';
import { required } from '../../../machines/core/result.ts';
import { replaying, type Resumed } from '../../../machines/core/resume.ts';
import type { Save } from '../../../machines/core/save.ts';
import { wholeReplay, type Replay } from '../../catalog/open.ts';
import { inSlices } from '../../catalog/slices.ts';
import { inTransaction } from './database.ts';

// Replaying a long game leaves a snapshot, so that the next opening replays only the moves since.
// The save stays the truth: a snapshot that is in any doubt is not used.

/** Its log is stored in parts of so many moves, and an opening reads only the last. */
export const PART_MOVES = { least: 250, usual: 1000 };
const HASHED_SCRIPT = /-[\w-]{8}\.js$/;

type SnapshotHead = Omit<PackedMatch, 'moves'>;

export interface Snapshot extends SnapshotHead {
  /** By the version at which each ends. JSON is read faster than a copy of so many small objects. */
  readonly parts: ReadonlyMap<number, string>;
}

const storedSchema = v.object({ source: v.string(), match: v.object({ version: v.number() }) });

/** A build's first script is named by a hash of all its code, the games' too. A dev server has none. */
function codeHash(): string {
  const folder = import.meta.url.replace(/[^/]*$/, '');
  const scripts = [...document.scripts].map(({ src }) => src);
  return scripts.filter((src) => src.startsWith(folder) && HASHED_SCRIPT.test(src)).join();
}

/** Everything that determines a position: code, start and moves. */
function sourceOf({ game, seed, setup, moves }: Save, version: number): string {
  return JSON.stringify([codeHash(), game, seed, setup, moves.slice(0, version)]);
}

/** Whether it is a position of this save, short of its last move. */
function isSound(stored: unknown, save: Save): stored is SnapshotHead {
  if (!v.is(storedSchema, stored)) return false;
  const { version } = stored.match;
  return version < save.moves.length && stored.source === sourceOf(save, version);
}

function partsFrom(id: string, version: number): IDBKeyRange {
  return IDBKeyRange.bound([id, version], [id, Infinity]);
}

async function readMatch(id: string, game: Game, save: Save, isWhole: boolean): Promise<Match> {
  const [position, texts = []] = await inTransaction('readonly', async (reading) => {
    const store = reading.objectStore('snapshots');
    const stored = await store.get(id);
    if (!isSound(stored, save)) return [];
    return [stored, await store.getAll(partsFrom(id, isWhole ? 0 : stored.match.version))] as const;
  });
  if (!position) throw new Error('There is no snapshot.');
  const parts: PackedMatch['moves'][] = [];
  await inSlices(texts.values(), { visit: (text) => parts.push(JSON.parse(String(text))) });
  const moves = parts.flat();
  const match = unpackMatch(game, { ...position, moves });
  if (moves.length === match.version) return match;
  if (isWhole || moves.length < PART_MOVES.least) throw new Error('A part of the log is lost.');
  return { ...match, past: { moves: save.moves, complete: (later) => completed(id, later) } };
}

async function completed(id: string, match: Match): Promise<Match> {
  const resumed = await shortReplay(id, true)(match.game, toSave(match));
  return required(resumed.ok ? resumed.value : undefined, 'moves that have been made before');
}

/** A second run of the first moves shows which objects are constants of the game. */
async function survivesCopying(game: Game, save: Save, { chart }: SnapshotHead): Promise<boolean> {
  const contexts: unknown[] = [];
  const start = structuredClone({ ...save, moves: save.moves.slice(0, PART_MOVES.least) });
  await wholeReplay(({ snapshot }) => contexts.push(snapshot.context))(game, start);
  return lostInCopying(chart, contexts).length === 0;
}

/** A replay that hands over a snapshot if one is due. It needs no page, so a worker can run it. */
export function replayLeaving(keep: (snapshot: Snapshot) => unknown, from?: Match): Replay {
  return async (game, save) => {
    const parts = new Map<number, string>();
    let last: PackedMatch | undefined;
    function visit(match: Match): void {
      const since = last?.match.version ?? from?.version ?? 0;
      const left = save.moves.length - match.version;
      const due = left === 1 ? PART_MOVES.least : PART_MOVES.usual;
      // The last part ends one move before the save does, and needs enough moves of its own.
      if (match.version - since < due || (left !== 1 && left <= PART_MOVES.least)) return;
      last = packMatch(match, since);
      parts.set(match.version, JSON.stringify(last.moves));
    }
    const resumed = await inSlices(replaying(game, save, from), { visit });
    if (resumed.ok && last && (await survivesCopying(game, save, last)))
      await keep({ chart: last.chart, match: last.match, parts });
    return resumed;
  };
}

/** `since` is the version of the stored snapshot that this one goes on from. */
export function keepSnapshot(id: string, save: Save, made: Snapshot, since = 0): Promise<void> {
  const { parts, ...position } = made;
  return inTransaction('readwrite', async (writing) => {
    const store = writing.objectStore('snapshots');
    const [games, before] = [await writing.objectStore('saves').count(id), await store.get(id)];
    // Meanwhile the game may have been deleted, or another tab may have left its snapshot.
    if (games === 0 || (since > 0 && !(isSound(before, save) && before.match.version === since)))
      return;
    await Promise.all([
      store.delete(partsFrom(id, since + 1)),
      store.put({ ...position, source: sourceOf(save, position.match.version) }, id),
      ...[...parts].map(([version, text]) => store.put(text, [id, version])),
    ]);
  }).catch(() => undefined);
}

/** For the stored game with this id. If its snapshot is unusable, the whole game is replayed. */
export function shortReplay(id: string, withWholeLog = false): Replay {
  return async (game, save) => {
    const whole = (): Promise<Resumed> => wholeReplay()(game, save);
    if (save.moves.length <= PART_MOVES.least || codeHash() === '') return whole();
    const replay = (from?: Match): Promise<Resumed> =>
      replayLeaving((made) => keepSnapshot(id, save, made, from?.version), from)(game, save);
    const resumed = await readMatch(id, game, save, withWholeLog)
      .then(replay)
      .catch(() => undefined);
    return resumed?.ok ? resumed : replay().catch(whole);
  };
}
