import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { builtPath } from '../../io/folders.ts';
import { siteWords as words } from '../../messages/site.ts';
import type { BuildJob, BuildEvent } from './bundler.ts';
import type { Site } from './Site.ts';

const NEEDED = ['vite', 'react', 'react-dom', 'xstate'];

function isFound(name: string, folder: string): boolean {
  try {
    createRequire(join(folder, 'index.js')).resolve(name);
    return true;
  } catch {
    return false;
  }
}

/** Builds the app with the modules' games in it: once, or after every change to their files. */
export function startBundler(
  job: Omit<BuildJob, 'root'>,
  onReport: (report: BuildEvent) => void,
): void {
  const root = dirname(job.modules[0] ?? '');
  const missing = NEEDED.filter((name) => !isFound(name, root));
  if (missing.length > 0) return onReport({ type: 'failed', reason: words.missing(missing, root) });

  const bundler = fork(builtPath('bundler.js'), {
    cwd: root,
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  // Ahead of the listener that removes the folder to which it writes.
  process.prependListener('exit', () => bundler.kill('SIGKILL'));
  bundler.on('exit', (status) => {
    if (status) onReport({ type: 'failed', reason: words.bundlerEnded });
  });
  bundler.on('message', (report: BuildEvent) => {
    onReport(report);
    if (!job.watches && bundler.connected) bundler.disconnect();
  });
  bundler.send({ ...job, root } satisfies BuildJob);
}

export function buildOnce(site: Site, modules: readonly string[]): void {
  const show = (report: BuildEvent): void => {
    if (report.type === 'built') site.showApp(report.built, false);
    if (report.type === 'failed') site.showFailure(report.reason);
  };
  startBundler({ modules, outDir: site.folder, watches: false }, show);
}
