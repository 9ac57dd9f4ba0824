import type { MessagePort } from 'node:worker_threads';
import { GameFault } from '../../../machines/core/faults.ts';
import { Failure } from '../failure.ts';
import { inheritGames } from '../setup/load.ts';
import { playBatch } from './batch.ts';
import type { Batch, Contest } from './schedule.ts';

export interface BatchTask {
  readonly contest: Contest;
  readonly batch: Batch;
  /** Gets each game's record as it ends, and is then closed. */
  readonly port: MessagePort;
}

// What a game prints must not end up in the result.
process.stdout.write = process.stderr.write.bind(process.stderr);

await inheritGames();

/** Gives the message of a fault that ends the run, since an error loses its class on the way out of a thread. */
export default async function work({
  contest,
  batch,
  port,
}: BatchTask): Promise<string | undefined> {
  try {
    await playBatch(contest, batch, (record) => port.postMessage(record));
    return undefined;
  } catch (error) {
    if (error instanceof GameFault || error instanceof Failure) return error.message;
    throw error;
  } finally {
    port.close();
  }
}
