export function timed(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const ms = (time) => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
export const whole = (number) => Math.round(number).toLocaleString('en');
export const seconds = (time) => `${(time / 1000).toFixed(1)} s`;
export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;
export const times = (ratio) => `${ratio.toFixed(2)} times`;

/** The median, with the least and the most. */
export function range(samples, format) {
  const [least, median, most] = [0.01, 0.5, 1].map((share) => format(percentile(samples, share)));
  return `${median} (${least} to ${most})`;
}
