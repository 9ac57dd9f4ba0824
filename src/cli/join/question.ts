import { setTimeout as pause } from 'node:timers/promises';
import type { EventObject } from 'xstate';
import type { Question } from '../../../machines/core/question.ts';
import { required } from '../../../machines/core/result.ts';
import type { Seat } from '../../../machines/core/types.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { randomSeed } from '../../catalog/seed.ts';
import type { Known } from '../../online/catchUp.ts';
import { isWorthRetrying, type Status } from '../../online/protocol.ts';
import type { RemoteHost } from '../../online/RemoteHost.ts';
import { Failure } from '../failure.ts';

/** What comes before each tail of a log. */
const starts = new WeakMap<object, readonly EventObject[]>();

export function currentStatus({ connection }: RemoteHost): Status {
  return required(connection.getSnapshot().context.status, 'a status');
}

async function entriesBefore(host: RemoteHost, version: number): Promise<EventObject[]> {
  let entries: EventObject[] = [];
  for (let before = version; before > 0 && host.connection.getSnapshot().status === 'active';) {
    const page = await host.ask('log', { before });
    if (page.ok) [entries, before] = [page.value.entries.concat(entries), page.value.since];
    else if (page.problem && !isWorthRetrying(page.problem))
      throw new Failure(page.problem.message);
    else await pause(page.problem?.retryAfterMs ?? SECOND_MS);
  }
  return entries;
}

/** Whoever comes to a long game is sent only the end of its log. */
async function wholeLog(host: RemoteHost, { log, tail }: Known): Promise<readonly EventObject[]> {
  if (!tail) return log;
  const start = starts.get(tail) ?? (await entriesBefore(host, tail.since));
  starts.set(tail, start);
  return start.concat(log);
}

/** What a seat at a shared table is to decide, and all that it knows. */
export async function questionAt(host: RemoteHost, seat: Seat): Promise<Omit<Question, 'purpose'>> {
  const { legal } = currentStatus(host);
  const known = required(host.known, 'a position');
  const { update, frame } = known;
  return {
    seat,
    seen: frame.seen,
    log: await wholeLog(host, known),
    state: frame.state,
    seatCount: update.players.length,
    forfeited: frame.forfeited ?? [],
    // A screen is also offered the moves that need consent.
    legal: update.legal.filter((move) => move.seat === seat && legal.includes(move.text)),
    seed: randomSeed(),
  };
}
