import { Cluster } from '../postgres/cluster.ts';
import { seededRandom } from '../server/client.ts';
import { contender, holdCrowd, takeTurns } from './loads.ts';
import { withServers } from './servers.ts';

export async function measure(report) {
  const cluster = await new Cluster().create();
  try {
    const flags = ['--database', await cluster.database()];
    const withPair = (task) =>
      withServers(2, flags, (servers) => task(contender('two servers on PostgreSQL', servers)));
    await withPair((pair) => takeTurns([pair], seededRandom(3), report));
    await withPair((pair) => holdCrowd(pair, report));
  } finally {
    cluster.remove();
  }
}
