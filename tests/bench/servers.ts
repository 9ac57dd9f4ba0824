import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { ServerProcess } from '../server/process.ts';

/** A server is killed at rest, with whatever it writes in the background written. */
const REST_MS = 1000;

export async function withServers(count, flags, task) {
  const all = ['--no-rate-limit', '--log-level', 'warn', ...flags];
  const servers = Array.from({ length: count }, () => new ServerProcess(all));
  try {
    return await task(await Promise.all(servers.map((server) => server.start())));
  } finally {
    await Promise.all(servers.map((server) => server.remove()));
  }
}

/** One server on SQLite. */
export const withServer = (task) => withServers(1, [], ([server]) => task(server));

function deleteSnapshots({ folder }) {
  const file = new Libsql(join(folder, 'tables.sqlite'));
  const found = file.prepare("SELECT name FROM sqlite_master WHERE name = 'spieltisch_snapshots'");
  // An older server, measured for comparison, has no such table.
  if (found.all().length > 0) file.exec('DELETE FROM spieltisch_snapshots');
  file.close();
}

export async function crash(server, { losesSnapshots = false } = {}) {
  await sleep(REST_MS);
  await server.kill();
  if (losesSnapshots) deleteSnapshots(server);
}
