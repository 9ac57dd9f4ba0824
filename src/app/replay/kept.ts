import { useEffect, useEffectEvent } from 'react';
import * as v from 'valibot';
import type { Judgement } from '../../advice/judging.ts';
import { parseStored, readSession, removeSession, writeSession } from '../../ui/webStorage.ts';

// The review that is open in this tab outlasts a reload, with its step and its verdicts so far.

const KEYS = { place: 'spieltisch.review.place', verdicts: 'spieltisch.review.verdicts' };

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const progressSchema = v.object({ id: v.string(), version: v.number(), index });
const judgementSchema: v.GenericSchema<Judgement> = v.object({
  index,
  seat: v.number(),
  played: v.string(),
  advice: v.object({
    move: v.string(),
    values: v.record(v.string(), v.number()),
    reasons: v.optional(v.array(v.looseObject({ type: v.string() }))),
    lines: v.optional(v.array(v.object({ moves: v.array(v.string()), score: v.string() }))),
  }),
  cost: v.nullable(v.number()),
  mark: v.optional(v.picklist(['inaccuracy', 'mistake', 'blunder'])),
});

type ReviewProgress = v.InferOutput<typeof progressSchema>;

interface KeptReview {
  readonly index: number;
  readonly judgements: readonly Judgement[];
}

function forget(): void {
  for (const key of Object.values(KEYS)) removeSession(key);
}

export function wasReviewing(id: string): boolean {
  return parseStored(progressSchema, readSession(KEYS.place))?.id === id;
}

/** `version` is the number of the game's moves. */
export function keptReview(id: string, version: number): KeptReview {
  const place = parseStored(progressSchema, readSession(KEYS.place));
  if (place?.id !== id || place.version !== version) return { index: 0, judgements: [] };
  const judgements = parseStored(v.array(judgementSchema), readSession(KEYS.verdicts)) ?? [];
  return { index: place.index, judgements };
}

/** Writes only as the page goes out of sight, since a long game has megabytes of verdicts. */
export function useKeepReview(place: ReviewProgress, judgements: readonly Judgement[]): void {
  const keep = useEffectEvent(() => {
    forget();
    writeSession(KEYS.place, JSON.stringify(place));
    writeSession(KEYS.verdicts, JSON.stringify(judgements));
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A phone may drop a hidden tab without a `pagehide`.
    document.addEventListener('visibilitychange', () => document.hidden && keep(), { signal });
    addEventListener('pagehide', () => keep(), { signal });
    return () => {
      listening.abort();
      forget();
    };
  }, []);
}
