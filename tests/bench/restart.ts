import { seededRandom } from '../server/client.ts';
import { slowestHealthCheck } from './bystander.ts';
import { Screens } from './screens.ts';
import { crash, withServer } from './servers.ts';
import { CHESS, inBatches, playedTable } from './tables.ts';
import { ms, seconds, whole } from './timing.ts';
import { cpuMs } from './usage.ts';

const TABLES = 1000;
const PLIES = 60;

const RESTARTS = [
  { name: 'A restart', losesSnapshots: false },
  { name: 'A restart without snapshots', losesSnapshots: true },
];

/** The times count from the kill, and the CPU includes the server's start. */
async function storm(server, visits, restart, report) {
  await crash(server, restart);
  const screens = new Screens(server, visits);
  await server.start();
  let cpu;
  const slowest = await slowestHealthCheck(server, async () => {
    await screens.settled;
    cpu = cpuMs(server.child.pid);
  });
  report(restart.name, screens.describe());
  report('  meanwhile', `${seconds(cpu)} of CPU, the slowest /healthz ${ms(slowest)}`);
}

export function measure(report) {
  return withServer(async (server) => {
    const random = seededRandom(5);
    const tables = await inBatches(TABLES, () => playedTable(server, CHESS, PLIES, random));
    const visits = tables.flatMap(({ id, tokens }) =>
      tokens.map((token) => ({ table: id, token })),
    );
    report(`${whole(TABLES)} chess tables of ${PLIES} plies`, `${whole(visits.length)} clients`);
    for (const restart of RESTARTS) await storm(server, visits, restart, report);
  });
}
