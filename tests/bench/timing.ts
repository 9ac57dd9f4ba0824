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
