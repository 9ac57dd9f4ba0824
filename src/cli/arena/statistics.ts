export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval. Null for a single sample. */
  readonly margin: number | null;
}

/** Student's t at 97.5% for 1, 2, 3… degrees of freedom. Beyond these a series is close enough. */
const T_SMALL = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
export const Z = 1.96;
const T_SERIES = [2.372, 2.823] as const;

function studentT(degrees: number): number {
  return T_SMALL[degrees - 1] ?? Z + T_SERIES[0] / degrees + T_SERIES[1] / degrees ** 2;
}

export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  const mean = sum(samples) / count;
  if (count < 2) return { mean, margin: null };
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (count - 1);
  return { mean, margin: studentT(count - 1) * Math.sqrt(variance / count) };
}

export type Interval = readonly [low: number, high: number];

export interface MeanResult {
  readonly mean: number;
  /** At 95%. Null after a single deal. */
  readonly interval: Interval | null;
}

/** What never happened in n tries may still happen 3 times in n, at 95%. */
const UNSEEN_RATE = 3;
/** Equal thirds still differ by this much. */
const ROUNDING = 1e-9;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The games of one set share their luck, so it is the sets that count as samples. */
export function meanResultOf(
  results: readonly { readonly set: number; readonly result: number }[],
  isShare = false,
): MeanResult {
  const sets = new Map<number, number[]>();
  for (const { set, result } of results) sets.set(set, [...(sets.get(set) ?? []), result]);
  const mean = sum(results.map(({ result }) => result)) / Math.max(1, results.length);
  const { margin: spread } = estimate([...sets.values()].map((each) => sum(each) / each.length));
  if (spread === null) return { mean, interval: null };
  if (!isShare) return { mean, interval: [mean - spread, mean + spread] };
  const margin = spread < ROUNDING ? UNSEEN_RATE / sets.size : spread;
  return { mean, interval: [Math.max(0, mean - margin), Math.min(1, mean + margin)] };
}

/** The mean time of a decision, in milliseconds. */
export function msPerDecision(
  parts: readonly { readonly decisions: number; readonly ms: number }[],
): number {
  return sum(parts.map(({ ms }) => ms)) / Math.max(1, sum(parts.map(({ decisions }) => decisions)));
}
