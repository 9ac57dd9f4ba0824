import type { Logged, Seat } from './types.ts';

// Who may read which entry of a log.

/** Seats that read together get what each of them may know. With none, that is what is public. */
export type Readers = readonly Seat[] | 'omniscient';

export type Secret = Pick<Logged<unknown>, 'to'>;

export function mayRead(readers: Readers, { to }: Secret): boolean {
  if (!to || readers === 'omniscient') return true;
  return readers.length > 0 && readers.every((seat) => to.includes(seat));
}

export function entriesFor<Entry>(readers: Readers, logged: readonly Logged<Entry>[]): Entry[] {
  return logged.filter((each) => mayRead(readers, each)).map(({ entry }) => entry);
}

export function readAlike(some: Readers, others: Readers, secrets: readonly Secret[]): boolean {
  return secrets.every((each) => mayRead(some, each) === mayRead(others, each));
}
