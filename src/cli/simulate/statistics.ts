export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval. Null for a single sample. */
  readonly margin: number | null;
}

/** Student's t at 97.5% for 1, 2, 3… degrees of freedom. Beyond these a series is close enough. */
const T_SMALL = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
const Z = 1.96;
const T_SERIES = [2.372, 2.823] as const;

function studentT(degrees: number): number {
  return T_SMALL[degrees - 1] ?? Z + T_SERIES[0] / degrees + T_SERIES[1] / degrees ** 2;
}

export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / count;
  if (count < 2) return { mean, margin: null };
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (count - 1);
  return { mean, margin: studentT(count - 1) * Math.sqrt(variance / count) };
}
