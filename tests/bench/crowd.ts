import { withPeer } from './boardgame-io-server.ts';
import { contender, holdCrowd } from './loads.ts';
import { withServer } from './servers.ts';
import { times } from './timing.ts';

export async function measure(report) {
  const hold = (name, options) =>
    withServer(async (server) => [name, await holdCrowd(contender(name, server, options), report)]);
  const ours = [await hold('SQLite'), await hold('SQLite, with frames', { screen: true })];
  const peers = await withPeer((peer) => holdCrowd(peer, report));
  for (const [name, figures] of ours) {
    const ratios = Object.keys(peers).map(
      (what) => `${what} ${times(figures[what] / peers[what])}`,
    );
    report(`Against boardgame.io, ${name}`, ratios.join(', '));
  }
}
