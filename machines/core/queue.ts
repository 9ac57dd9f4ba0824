export type Queue = <Value>(task: () => Promise<Value>) => Promise<Value>;

/** Runs its tasks one after the other, whether or not they fail. */
export function createQueue(): Queue {
  let latest: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = latest.then(task);
    latest = done.catch(() => undefined);
    return done;
  };
}
