import { seededRandom } from '../server/client.ts';
import { withPeer } from './boardgame-io-server.ts';
import { contender, takeTurns } from './loads.ts';
import { withServer } from './servers.ts';
import { range, times } from './timing.ts';

async function compare(server, peer, report) {
  const ours = [
    contender('SQLite', server),
    contender('SQLite, with frames for two screens', server, { screen: true }),
  ];
  const costs = await takeTurns([...ours, peer], seededRandom(1), report);
  for (const [index, { name }] of ours.entries()) {
    const ratios = costs[index].map((cost, round) => cost / costs.at(-1)[round]);
    report(`Against boardgame.io, round by round, ${name}`, range(ratios, times));
  }
}

export function measure(report) {
  return withServer((server) => withPeer((peer) => compare(server, peer, report)));
}
