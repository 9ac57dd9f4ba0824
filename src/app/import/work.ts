import * as v from 'valibot';
import { GameFault } from '../../../machines/core/faults.ts';
import { profileLinesIn } from '../../../machines/core/files.ts';
import type { Found } from '../../../machines/core/format.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { profileSchema, type Profile } from '../../../machines/core/profile.ts';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { playersIn } from '../../catalog/files.ts';
import { complaintOf, listGames, openFound, type Complaint } from '../../catalog/open.ts';
import { randomSeed } from '../../catalog/seed.ts';
import { KnownGames, SPARE_SEED } from '../storage/KnownGames.ts';
import type { StoredEntry } from '../storage/storedEntries.ts';
import { PART_MOVES, replayLeaving, type Snapshot } from '../storage/snapshots.ts';
import type { ImportJob, ListedGame, Outcome, Placed, Progress, Source } from './jobs.ts';
import { importWords } from './messages.ts';

// Reads and replays files away from the page, which stores what comes of it.

const REPORT_EVERY_MS = 200;
const UNREADABLE: Complaint = { en: importWords.en.unreadable, de: importWords.de.unreadable };
const DAMAGED_PROFILE: Complaint = {
  en: importWords.en.damagedProfile,
  de: importWords.de.damagedProfile,
};

const profileLineSchema = v.pipe(v.string(), v.parseJson(), v.object({ profile: profileSchema }));

/** Stands in where a file has no seed. Such a game is the same game whatever seed it was given. */
const spareSeed = SPARE_SEED + randomSeed();

type GameOrComplaint = Result<Found, Complaint>;

interface Content {
  readonly games: readonly GameOrComplaint[];
  readonly profiles: readonly Profile[];
}

let files: Content[] = [];

const tell: (progress: Progress) => void = (progress) => self.postMessage(progress);

async function textOf(source: Source): Promise<Result<string, Complaint>> {
  if (typeof source === 'string') return ok(source);
  if (source.size > MAX_FILE_BYTES) return fail(complaintOf({ type: 'fileTooLarge' }));
  const bytes = await source.arrayBuffer().catch(() => null);
  if (bytes === null) return fail(UNREADABLE);
  return ok((await import('../../text/decode.ts')).decode(new Uint8Array(bytes)));
}

async function contentOf(source: Source): Promise<Content> {
  const text = await textOf(source);
  if (!text.ok) return { games: [text], profiles: [] };
  const lines = profileLinesIn(text.value).map((line) => v.safeParse(profileLineSchema, line));
  const profiles = lines.flatMap((line) => (line.success ? line.output.profile : []));
  const damaged = lines.filter((line) => !line.success).map(() => fail(DAMAGED_PROFILE));
  const found = await listGames(text.value, spareSeed);
  if (found.ok) return { games: [...found.value.map(ok), ...damaged], profiles };
  const isOnlyProfile = found.problem.type === 'noGame';
  return { games: isOnlyProfile ? damaged : [fail(complaintOf(found.problem))], profiles };
}

function foundGames(): Found[] {
  return files.flatMap(({ games }) => games).flatMap((game) => (game.ok ? [game.value] : []));
}

function listingOf(found: Found): ListedGame {
  const { caption = '' } = found;
  if (!found.ok) return { players: [], caption, moves: 0, problem: complaintOf(found.problem) };
  return {
    players: playersIn(found.value),
    caption,
    moves: found.length ?? found.value.moves.length,
  };
}

async function read(sources: readonly Source[]): Promise<void> {
  files = [];
  for (const source of sources) files.push(await contentOf(source));
  const games = foundGames();
  // Saves have their own seeds, and a file of them is somebody's whole collection.
  const isToPickFrom = games.some((found) => found.ok && found.value.seed === spareSeed);
  const isChoice = files.length === 1 && games.length > 1 && isToPickFrom;
  tell({
    type: 'listed',
    total: files.reduce((sum, file) => sum + file.games.length, 0),
    choice: isChoice ? games.map(listingOf) : undefined,
  });
}

/** Such as an author's game whose deal throws. Any other error is the worker's own. */
function refuseFaultyGame(error: unknown): Result<never, Complaint> {
  if (error instanceof GameFault) return fail({ en: error.message, de: error.message });
  throw error;
}

async function place(game: GameOrComplaint, known: KnownGames): Promise<Result<Placed, Complaint>> {
  if (!game.ok) return game;
  const found = game.value;
  if (!found.ok && found.problem.type === 'keptUnread')
    return ok(known.placeUnread(found.problem.text));
  // Only a game that would be slow to open is worth the room.
  const isLong = found.ok && !found.value.fault && found.value.moves.length > PART_MOVES.usual;
  let snapshot: Snapshot | undefined;
  const opened = await openFound(
    found,
    isLong ? replayLeaving((made) => (snapshot = made)) : undefined,
  ).catch(refuseFaultyGame);
  if (!opened.ok) return opened;
  const placement = await known.place(opened.value);
  // A game that was joined with a stored one may have that one's seed.
  return ok(placement.type === 'added' ? { ...placement, snapshot } : placement);
}

async function importGames(
  only: number | undefined,
  stored: readonly StoredEntry[],
): Promise<void> {
  const saves = foundGames().flatMap((found) => (found.ok ? found.value : []));
  const known = new KnownGames(stored, saves, spareSeed);
  const outcomes: Outcome[] = [];
  let reportedAt = performance.now();
  for (const [file, { games, profiles }] of files.entries()) {
    for (const [game, given] of games.entries()) {
      if (only !== undefined && game !== only) continue;
      const placed = await place(given, known);
      outcomes.push({
        file,
        game,
        ...(placed.ok ? placed.value : { type: 'refused', problem: placed.problem }),
      });
      if (performance.now() < reportedAt + REPORT_EVERY_MS) continue;
      tell({ type: 'progressed', outcomes: outcomes.splice(0) });
      reportedAt = performance.now();
    }
    for (const profile of profiles)
      outcomes.push({ file, game: games.length, type: 'profile', profile });
  }
  tell({ type: 'progressed', outcomes });
  tell({ type: 'finished' });
}

export function runJob(job: ImportJob): Promise<void> {
  return job.type === 'read' ? read(job.sources) : importGames(job.only, job.stored);
}
