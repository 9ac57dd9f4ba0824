import * as v from 'valibot';
import { hasTag } from '../../../machines/core/game.ts';
import type { Match } from '../../../machines/core/match.ts';
import { fail, ok, type Result } from '../../../machines/core/result.ts';
import { parseSave } from '../../../machines/core/save.ts';
import { playerEntries } from '../../../machines/core/schema.ts';
import { isGameId } from '../../games/list.ts';
import { openFound, randomSeed, type Complaint, type Opened } from '../../games/open.ts';
import { keys, read, remove, write } from '../../ui/storage.ts';
import { createStore } from '../../ui/store.ts';

// Each game has a key of its own, so a move writes only that game, however many there are.

const SAVE = 'spieltisch.game.';
const SUMMARY = 'spieltisch.summary.';
const ID_LENGTH = 12;

/** What a list shows of a game. It is only a cache: the save can always give it again. */
const summarySchema = v.object({
  /** Of the save's text, to notice that something else has changed it. */
  length: v.number(),
  game: v.pipe(
    v.string(),
    v.check((id) => isGameId(id)),
  ),
  players: v.array(v.object(playerEntries)),
  date: v.pipe(
    v.string(),
    v.check((date) => date === '' || !Number.isNaN(Date.parse(date))),
  ),
  moves: v.number(),
  over: v.boolean(),
  scores: v.array(v.number()),
  winner: v.nullable(v.number()),
});

export type Summary = v.InferOutput<typeof summarySchema>;

/** Counts up whenever a game is stored or discarded, here or in another tab. */
export const libraryVersion = createStore(0);

function announceChange(): void {
  libraryVersion.set(libraryVersion.get() + 1);
}

addEventListener('storage', ({ key }) => {
  if (key === null || key.startsWith(SAVE)) announceChange();
});

export function newId(): string {
  return randomSeed().slice(0, ID_LENGTH);
}

export function saveKey(id: string): string {
  return SAVE + id;
}

export function storedIds(): string[] {
  return keys()
    .filter((key) => key.startsWith(SAVE))
    .map((key) => key.slice(SAVE.length));
}

export function storedText(id: string): string | null {
  return read(saveKey(id));
}

function summarize(match: Match, length: number, date: string): Summary {
  const { game, snapshot, setup, moves } = match;
  const { scores, winner } = game.standing(snapshot);
  const players = setup.players.map(({ name, bot }) => ({ name, bot }));
  const over = hasTag(snapshot, 'over');
  return {
    length,
    game: game.id,
    players,
    date,
    moves: moves.length,
    over,
    scores: [...scores],
    winner,
  };
}

/** Returns the text that it wrote. */
export function store(id: string, match: Match, date = new Date().toISOString()): string {
  const text = JSON.stringify({ ...match.toSave(), date });
  write(saveKey(id), text);
  write(SUMMARY + id, JSON.stringify(summarize(match, text.length, date)));
  announceChange();
  return text;
}

/** Returns a way to undo it. */
export function discard(id: string): () => void {
  const entries = [saveKey(id), SUMMARY + id].map((key) => ({ key, text: read(key) }));
  for (const { key } of entries) remove(key);
  announceChange();
  return () => {
    for (const { key, text } of entries) if (text !== null) write(key, text);
    announceChange();
  };
}

export function openText(
  text: string,
  visit?: (match: Match) => void,
): Promise<Result<Opened, Complaint>> {
  return openFound(parseSave(text, randomSeed()), visit);
}

export function cachedSummary(id: string): Summary | undefined {
  try {
    const summary = v.parse(summarySchema, JSON.parse(read(SUMMARY + id) ?? ''));
    return summary.length === storedText(id)?.length ? summary : undefined;
  } catch {
    return undefined;
  }
}

/** Replays a game that has no summary. One that does not open is left exactly as it is. */
export async function rebuildSummary(id: string): Promise<Result<Summary, Complaint>> {
  const text = storedText(id) ?? '';
  const save = parseSave(text, randomSeed());
  const opened = await openFound(save);
  if (!opened.ok) return fail(opened.problem);
  const summary = summarize(opened.value.match, text.length, (save.ok && save.value.date) || '');
  write(SUMMARY + id, JSON.stringify(summary));
  return ok(summary);
}
