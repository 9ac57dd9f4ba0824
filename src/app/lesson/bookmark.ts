import * as v from 'valibot';
import { createActor, type Snapshot } from 'xstate';
import type { Lesson, LessonEvent } from '../../../machines/core/lesson.ts';
import { movesOf, play, type Match } from '../../../machines/core/match.ts';
import { wholeTable } from '../../../machines/core/moves.ts';
import { ownerAgainst } from '../../ui/players.ts';
import { parseStored, readSession, removeSession, writeSession } from '../../ui/webStorage.ts';

// A lesson is no saved game, but its tab keeps the place through a reload.

const progressSchema = v.object({
  /** What the lesson's chart has been told. */
  told: v.array(
    v.union([
      v.object({ type: v.literal('next') }),
      v.object({ type: v.literal('play'), move: v.string() }),
    ]),
  ),
  /** The moves of each scene, with the computer's. */
  moves: v.record(v.string(), v.array(v.string())),
});

type LessonProgress = v.InferOutput<typeof progressSchema>;

export interface Bookmark {
  /** Of the lesson's chart as the page opened. */
  readonly snapshot: Snapshot<unknown> | undefined;
  /** A scene, as far as it has been played. */
  matchFor(scene: string): Match;
  noteEvent(event: LessonEvent): void;
  noteMoves(scene: string, match: Match): void;
  drop(this: void): void;
}

function startOf(lesson: Lesson, scene: string): Match {
  return lesson.matchFor(scene, ownerAgainst('medium'));
}

function replay(lesson: Lesson, { moves }: LessonProgress, scene: string): Match | undefined {
  let match = startOf(lesson, scene);
  for (const move of moves[scene] ?? []) {
    const played = play(match, wholeTable(match), move);
    if (!played.ok) return undefined;
    match = played.value;
  }
  return match;
}

/** Nothing for a lesson that is over, or that an update has changed. */
function snapshotAt(lesson: Lesson, place: LessonProgress): Snapshot<unknown> | undefined {
  const chart = createActor(lesson.machine).start();
  for (const event of place.told) {
    if (!chart.getSnapshot().can(event)) return undefined;
    chart.send(event);
  }
  if (chart.getSnapshot().status !== 'active') return undefined;
  const { scene } = lesson.stepOf(chart.getSnapshot(), 'en');
  return replay(lesson, place, scene) && chart.getPersistedSnapshot();
}

export function openBookmark(gameId: string, lesson: Lesson): Bookmark {
  const key = `spieltisch.lesson.${gameId}`;
  const stored = parseStored(progressSchema, readSession(key));
  const snapshot = stored && snapshotAt(lesson, stored);
  const place: LessonProgress = stored && snapshot ? stored : { told: [], moves: {} };
  const keep = (): void => void writeSession(key, JSON.stringify(place));
  return {
    snapshot,
    matchFor: (scene) => replay(lesson, place, scene) ?? startOf(lesson, scene),
    noteEvent(event) {
      place.told.push(event);
      // A move is kept once the host has made it.
      if (event.type === 'next') keep();
    },
    noteMoves(scene, match) {
      place.moves[scene] = movesOf(match);
      keep();
    },
    drop: () => removeSession(key),
  };
}
