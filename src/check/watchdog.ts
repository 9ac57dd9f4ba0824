import { createContext, Script } from 'node:vm';
import { latestPart } from '../../machines/core/faults.ts';

// A game's function may never return. Only V8 itself can end a loop on the thread that runs it, and
// it does so for any code that is called from a script with a time limit.

const script = new Script('task()');
const context = createContext();

export class Hang extends Error {
  constructor() {
    super(`The game hangs: ${latestPart} does not return.`);
  }
}

/** Runs the task, and throws a `Hang` if that takes longer. */
export function within<Value>(limitMs: number, task: () => Value): Value {
  context.task = task;
  try {
    return script.runInContext(context, { timeout: limitMs, displayErrors: false });
  } catch (error) {
    throw Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Hang() : error;
  }
}

/** Returns a function that tells whether so much time has passed since now. */
export function timeUp(limitMs: number): () => boolean {
  const end = performance.now() + limitMs;
  return () => performance.now() > end;
}
