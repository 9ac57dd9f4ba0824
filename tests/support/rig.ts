import { SimulatedClock } from 'xstate';

/** Simulated time. `sleep` lets it pass with no timer firing, as in a tab in the background. */
export function simulatedTime() {
  const clock = new SimulatedClock();
  let slept = 0;
  return {
    now: () => clock.now() + slept,
    setTimeout: (task, ms) => clock.setTimeout(task, ms),
    clearTimeout: (timer) => clock.clearTimeout(timer),
    sleep: (ms) => void (slept += ms),
    /** Fires each timer at its own time, so that one may set the next. */
    pass(ms) {
      const end = clock.now() + ms;
      const nextDue = () =>
        Math.min(...[...clock.timeouts.values()].map(({ start, timeout }) => start + timeout));
      while (nextDue() <= end) clock.set(Math.max(clock.now(), nextDue()));
      clock.set(end);
    },
  };
}

/** Lets promises that have settled take effect. */
export function flush() {
  return new Promise((resolve) => setImmediate(resolve));
}

/** Sends every message both ways as JSON text, through `carry`, which decides when it arrives. */
export function overWire(connect, carry, onText = () => {}) {
  const through = (deliver) => (message) => {
    const text = JSON.stringify(message);
    onText(text, message);
    carry(() => deliver(JSON.parse(text)), message);
  };
  return (receive) => {
    const link = connect(through(receive));
    return { send: through((request) => link.send(request)), close: () => link.close() };
  };
}
