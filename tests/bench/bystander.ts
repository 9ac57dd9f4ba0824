import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { BLACKJACK, openTable } from './tables.ts';

// Somebody who uses the server while it is busy with others. They have a thread of their own,
// so that the work of the benchmark's other clients does not count as their wait.

/** Each `prepare` returns the request to repeat. */
const BYSTANDERS = {
  health: {
    pauseMs: 100,
    // On a new connection each time, as a load balancer asks.
    prepare: (url) => async () => {
      const [response] = await once(get(`${url}healthz`, { agent: false }), 'response');
      if (response.resume().statusCode !== 200) throw new Error('The server is not healthy');
    },
  },
  player: {
    pauseMs: 10,
    async prepare(url) {
      const table = await openTable({ url }, BLACKJACK);
      // A table's first round runs code that is still cold in this thread.
      for (let move = 0; move < 3; move++) await table.move();
      return () => table.move();
    },
  },
};

async function standBy({ kind, url }) {
  const { prepare, pauseMs } = BYSTANDERS[kind];
  const request = await prepare(url);
  const isDone = once(parentPort, 'message').then(() => true);
  parentPort.postMessage('ready');
  let slowest = 0;
  do {
    const start = performance.now();
    await request();
    slowest = Math.max(slowest, performance.now() - start);
  } while (!(await Promise.race([isDone, sleep(pauseMs, false)])));
  parentPort.postMessage(slowest);
}

async function slowestDuring(kind, { url }, task) {
  const thread = new Worker(new URL(import.meta.url), { workerData: { kind, url } });
  const runTask = async () => {
    await task();
    thread.postMessage('done');
  };
  try {
    await once(thread, 'message');
    const [[slowest]] = await Promise.all([once(thread, 'message'), runTask()]);
    return slowest;
  } finally {
    await thread.terminate();
  }
}

export const slowestHealthCheck = (server, task) => slowestDuring('health', server, task);
export const slowestMoveElsewhere = (server, task) => slowestDuring('player', server, task);

if (!isMainThread) await standBy(workerData);
