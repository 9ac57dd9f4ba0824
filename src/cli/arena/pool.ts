import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { THREAD_FLAGS } from '../../server/threads.ts';
import { EXIT, Failure } from '../failure.ts';
import { builtPath } from '../io/folders.ts';
import type { Batch, Contest, GameRecord, Schedule } from './schedule.ts';
import type { BatchTask } from './worker.ts';

interface Run {
  readonly contest: Contest;
  readonly schedule: Schedule;
  readonly threads?: number;
  /** Called as each game ends. It gives what is kept of it, and all that has been kept is in `records`. */
  onGame(this: void, record: GameRecord, records: readonly GameRecord[]): GameRecord;
}

export function hasFoul({ parts }: GameRecord): boolean {
  return parts.some(({ foul }) => foul);
}

/** Plays on worker threads, and gives the games in their order. Ctrl-C ends it with those that are finished. */
export async function playAll({ contest, schedule, threads, onGame }: Run): Promise<GameRecord[]> {
  const lanes = Math.min(threads ?? availableParallelism(), schedule.games);
  const pool = new Piscina<BatchTask, string | undefined>({
    filename: builtPath('arena-worker.js'),
    minThreads: lanes,
    maxThreads: lanes,
    execArgv: THREAD_FLAGS,
    // A thread that slept between batches would neither close its port nor collect its ended bots.
    atomics: 'disabled',
  });
  // A thread that is lost fails its own batch.
  pool.on('error', () => undefined);
  const records: GameRecord[] = [];
  const stopping = new AbortController();
  let isOver = false;

  function take(record: GameRecord): void {
    if (stopping.signal.aborted) return;
    isOver ||= !contest.isTournament && hasFoul(record);
    try {
      records.push(onGame(record, records));
    } catch (error) {
      stopping.abort(error);
    }
  }

  async function run(batch: Batch): Promise<void> {
    const { port1: inbox, port2: port } = new MessageChannel();
    const closed = once(inbox.on('message', take), 'close');
    const fault = await pool.run({ contest, batch, port }, { transferList: [port] });
    if (fault !== undefined) throw new Failure(fault);
    await closed;
  }

  async function keepBusy(): Promise<void> {
    for (let next = schedule.batches.next(); !next.done; next = schedule.batches.next()) {
      await run(next.value);
      if (isOver) return;
    }
  }

  const interrupt = (): void => {
    process.exitCode = EXIT.interrupted;
    stopping.abort(null);
  };
  process.on('SIGINT', interrupt);
  try {
    const playing = Promise.all(Array.from({ length: lanes }, keepBusy));
    await Promise.race([playing, once(stopping.signal, 'abort')]);
    if (stopping.signal.reason) throw stopping.signal.reason;
    return records.toSorted((one, other) => one.number - other.number);
  } finally {
    // A wrapper such as npx passes the same Ctrl-C on again, which must not cost the result.
    if (process.exitCode !== EXIT.interrupted) process.off('SIGINT', interrupt);
    await pool.destroy();
  }
}
