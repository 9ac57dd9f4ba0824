import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { messageOf } from '../../../../machines/core/result.ts';
import { startBundler } from './build.ts';
import type { BuildEvent } from './bundler.ts';
import { forkServer, handOver } from './handover.ts';
import { Site } from './Site.ts';

// Node cannot forget a module, so new rules take a new server. The tables are in its database.

/** Any other file holds only views, of which the server knows nothing. */
const MAY_HOLD_RULES = /\.(?:[cm]?[jt]s|json)$/;

/** A server that ends by itself has said why. */
function endWithServer(status: number | null): void {
  process.exit(status ?? 1);
}

/** Runs one server after another on the same port. */
class Servers {
  readonly #root: string;
  #running: ChildProcess | undefined;
  #port: number | undefined;

  constructor(root: string) {
    this.#root = root;
  }

  /** The old one goes on if the new one cannot load the games. */
  async renew(): Promise<void> {
    const next = await forkServer();
    await this.stop();
    this.#running = next.once('close', endWithServer);
    this.#port = await handOver(next, { root: this.#root, port: this.#port });
  }

  async stop(): Promise<void> {
    const server = this.#running?.off('close', endWithServer);
    if (!server?.connected) return;
    server.disconnect();
    await once(server, 'exit');
  }
}

/** Serves the modules' games as they are on disk, until `stopped`. */
export async function watch(modules: readonly string[], stopped: Promise<unknown>): Promise<void> {
  const site = new Site();
  const servers = new Servers(site.folder);
  let hasNewRules = false;
  let latest: BuildEvent | undefined;

  async function follow(report: BuildEvent): Promise<void> {
    if (report.type === 'failed') return site.showFailure(report.reason);
    if (report.type === 'changed') {
      hasNewRules ||= MAY_HOLD_RULES.test(report.file) || modules.includes(report.file);
      return undefined;
    }
    if (hasNewRules) await servers.renew();
    hasNewRules = false;
    // After a further change, the server may have read other files than this build has.
    return report === latest ? site.showApp(report.built, true) : undefined;
  }

  let queue = servers.renew();
  await queue;
  const enqueue = (report: BuildEvent): void => {
    latest = report;
    queue = queue
      .then(() => follow(report))
      .catch((error: unknown) => site.showFailure(messageOf(error)));
  };
  startBundler({ modules, outDir: site.folder, watches: true }, enqueue);
  await stopped;
  await servers.stop();
  process.exit();
}
