import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { ServerProcess } from '../server/process.ts';

/** A server is killed at rest, with whatever it writes in the background written. */
const REST_MS = 1000;

export async function withServer(task) {
  const server = new ServerProcess(['--no-rate-limit', '--log-level', 'warn']);
  try {
    return await task(await server.start());
  } finally {
    await server.remove();
  }
}

function deleteSnapshots({ folder }) {
  const file = new Libsql(join(folder, 'tables.sqlite'));
  file.exec('DELETE FROM spieltisch_snapshots');
  file.close();
}

export async function crash(server, { losesSnapshots = false } = {}) {
  await sleep(REST_MS);
  await server.kill();
  if (losesSnapshots) deleteSnapshots(server);
}
