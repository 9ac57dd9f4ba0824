import type { Found } from '../../../machines/core/files.ts';
import { MAX_FILE_BYTES } from '../../../machines/core/limits.ts';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { playersIn } from '../../games/files.ts';
import { complaintOf, listGames, openFound, type Complaint } from '../../games/open.ts';
import { randomSeed } from '../../games/seed.ts';
import { changeFor, newId, saveIn, type Change } from '../storage/entry.ts';
import type { Job, Listing, Outcome, Progress, Source } from './jobs.ts';
import { importWords } from './messages.ts';

// Reads and replays files away from the page, which stores what comes of it.

const REPORT_EVERY_MS = 200;
const UNREADABLE: Complaint = { en: importWords.en.unreadable, de: importWords.de.unreadable };

/** Stands in where a file has no seed. Such a game is the same game whatever seed it was given. */
const spareSeed = randomSeed();

type Game = Result<Found, Complaint>;

let files: Game[][] = [];

const tell: (progress: Progress) => void = (progress) => self.postMessage(progress);

async function gamesIn(source: Source): Promise<Game[]> {
  let text = source;
  if (typeof text !== 'string') {
    if (text.size > MAX_FILE_BYTES) return [fail(complaintOf({ type: 'fileTooLarge' }))];
    const bytes = await text.arrayBuffer().catch(() => null);
    if (bytes === null) return [fail(UNREADABLE)];
    text = (await import('../../text/decode.ts')).decode(new Uint8Array(bytes));
  }
  const games = await listGames(text, spareSeed);
  return games.ok ? games.value.map(ok) : [fail(complaintOf(games.problem))];
}

function listingOf(found: Found): Listing {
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
  for (const source of sources) files.push(await gamesIn(source));
  const games = files.flat().flatMap((game) => (game.ok ? [game.value] : []));
  // Saves have their own seeds, and a file of them is somebody's whole collection.
  const isToPickFrom = games.some((found) => found.ok && found.value.seed === spareSeed);
  const isChoice = files.length === 1 && games.length > 1 && isToPickFrom;
  tell({
    type: 'listed',
    total: files.flat().length,
    choice: isChoice ? games.map(listingOf) : undefined,
  });
}

/** What makes two texts one game: with its seed, and whatever its seed. */
function identitiesOf(text: string): [exact: string, unseeded: string] {
  const save = saveIn(text);
  if (!save) return [text, text];
  const unseeded = JSON.stringify([save.game, save.setup, save.moves]);
  return [`${save.seed} ${unseeded}`, unseeded];
}

async function changeOf(game: Game): Promise<Result<Change, Complaint>> {
  if (!game.ok) return game;
  const found = game.value;
  if (!found.ok && found.problem.type === 'keptUnread') {
    return ok({ id: newId(), text: found.problem.text, isPlayedHere: false });
  }
  const opened = await openFound(found);
  return opened.ok ? ok(changeFor(newId(), opened.value, false)) : opened;
}

async function importGames(only: number | undefined, stored: readonly Change[]): Promise<void> {
  const known = new Map<string, string>();
  const remember = ({ id, text }: Change): void =>
    identitiesOf(text).forEach((key) => known.set(key, id));
  stored.forEach(remember);

  async function outcomeOf(given: Game, file: number, game: number): Promise<Outcome> {
    const made = await changeOf(given);
    if (!made.ok) return { file, game, type: 'refused', problem: made.problem };
    const change = made.value;
    const [exact, unseeded] = identitiesOf(change.text);
    const id = known.get(exact.startsWith(spareSeed) ? unseeded : exact);
    if (id !== undefined) return { file, game, type: 'known', id, gameId: change.summary?.game };
    remember(change);
    return { file, game, type: 'added', change };
  }

  const outcomes: Outcome[] = [];
  let reportedAt = performance.now();
  for (const [file, games] of files.entries()) {
    for (const [game, given] of games.entries()) {
      if (only !== undefined && game !== only) continue;
      outcomes.push(await outcomeOf(given, file, game));
      if (performance.now() < reportedAt + REPORT_EVERY_MS) continue;
      tell({ type: 'progressed', outcomes: outcomes.splice(0) });
      reportedAt = performance.now();
    }
  }
  tell({ type: 'progressed', outcomes });
  tell({ type: 'finished' });
}

self.addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const work = job.type === 'read' ? read(job.sources) : importGames(job.only, job.stored);
  work.catch(reportError);
});
