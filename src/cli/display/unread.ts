import type { EventObject } from 'xstate';

/** What a log has beyond the entries that were told. It may have been replaced, and not only grown. */
export function unreadIn(log: readonly EventObject[], told: readonly EventObject[]): EventObject[] {
  if (told.every((entry, index) => entry === log[index])) return log.slice(told.length);
  const counts = new Map<string, number>();
  const count = (entry: EventObject, change: number): number => {
    const text = JSON.stringify(entry);
    const sum = (counts.get(text) ?? 0) + change;
    counts.set(text, sum);
    return sum;
  };
  for (const entry of told) count(entry, 1);
  return log.filter((entry) => count(entry, -1) < 0);
}
