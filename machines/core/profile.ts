import * as v from 'valibot';

// What a player has earned, and keeps when the games are deleted.

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const scoreSchema = v.object({ right: count, tried: count });
/** The player's points, then the computer's. Null for a deal that is begun. */
const daySchema = v.nullable(v.tuple([v.number(), v.number()]));

export const profileSchema = v.object({
  /** The first try at each daily deal, by game and day. */
  days: v.optional(v.record(v.string(), v.record(v.string(), daySchema)), {}),
  /** How a coach's questions were answered, by topic and question. */
  scores: v.optional(v.record(v.string(), v.record(v.string(), scoreSchema)), {}),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type Score = v.InferOutput<typeof scoreSchema>;

export const EMPTY_PROFILE: Profile = { days: {}, scores: {} };

export function isEmptyProfile({ days, scores }: Profile): boolean {
  return Object.keys(days).length + Object.keys(scores).length === 0;
}

type Choose<Value> = (own: Value, other: Value) => Value;

function merging<Value>(pick: Choose<Value>): Choose<Record<string, Value>> {
  return (own, other) => {
    const merged = new Map(Object.entries(own));
    for (const [key, value] of Object.entries(other)) {
      const known = merged.get(key);
      merged.set(key, known === undefined ? value : pick(known, value));
    }
    return Object.fromEntries(merged);
  };
}

const firstResult: Choose<v.InferOutput<typeof daySchema>> = (own, other) => own ?? other;
const longerRecord: Choose<Score> = (own, other) => (other.tried > own.tried ? other : own);

/** Nothing is added up, so merging the same profile twice changes nothing. */
export function mergeProfiles(own: Profile, other: Profile): Profile {
  return {
    days: merging(merging(firstResult))(own.days, other.days),
    scores: merging(merging(longerRecord))(own.scores, other.scores),
  };
}
