import { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';

// A bot module runs in this process. An engine that it started, or a timer, would keep that alive.

/** Time for the bot's last writes, and for ours. */
const GRACE_MS = 1000;

/** Call it before the bot loads. Gives the function to call once the bot is no longer needed. */
export function watchForLeftovers(): () => void {
  const children = new Set<ChildProcess>();
  subscribe('child_process', (message) => {
    const child = message instanceof Object && 'process' in message && message.process;
    if (!(child instanceof ChildProcess)) return;
    children.add(child);
    child.once('exit', () => children.delete(child));
  });
  // One that shares our output would also keep its reader waiting.
  process.once('exit', () => {
    for (const child of children) child.kill();
  });
  return () => void setTimeout(() => process.exit(), GRACE_MS).unref();
}
