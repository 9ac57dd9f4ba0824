import { readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { InlineConfig, Plugin } from 'vite';
import { messageOf } from '../../../../machines/core/result.ts';
import { writeEntries } from './entries.ts';

// A process of its own that builds the app with the author's Vite, so that no table waits for it.

export interface BuildJob {
  readonly modules: readonly string[];
  /** The folder from which Vite, React and XState are found. */
  readonly root: string;
  readonly outDir: string;
  readonly watches: boolean;
}

export interface Built {
  readonly script: string;
  readonly styles: readonly string[];
}

export type BuildEvent =
  | { readonly type: 'changed'; readonly file: string }
  | { readonly type: 'built'; readonly built: Built }
  | { readonly type: 'failed'; readonly reason: string };

const LIBRARY = join(dirname(fileURLToPath(import.meta.url)), '../library');
/** A worker's build follows a game's views too, and its copy of their styles is not for the page. */
const OF_WORKER = 'assets/unused-';
/** Lets an editor finish saving. */
const SETTLE_MS = 50;

function report(message: BuildEvent): void {
  process.send?.(message);
}

/** Without the stack, and without the frame that a worker's build puts around its error. */
function reportFailure(error: unknown): void {
  const reason = stripVTControlCharacters(messageOf(error))
    .replace(/^.*Build failed with \d+ errors?:/s, '')
    .replace(/\n +at .*/g, '');
  report({ type: 'failed', reason: reason.trim() });
}

/** An afternoon's builds would otherwise fill the disk. */
function removeOthers(outDir: string, files: readonly string[]): void {
  for (const name of readdirSync(join(outDir, 'assets'))) {
    if (!files.includes(`assets/${name}`)) rmSync(join(outDir, 'assets', name));
  }
}

const reporter: Plugin = {
  name: 'spieltisch:reporter',
  watchChange: (file) => report({ type: 'changed', file }),
  writeBundle({ dir = '' }, bundle) {
    removeOthers(dir, Object.keys(bundle));
    const styles = Object.keys(bundle).filter(
      (file) => file.endsWith('.css') && !file.startsWith(OF_WORKER),
    );
    const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
    report({ type: 'built', built: { script: entry?.fileName ?? '', styles } });
  },
};

function configOf({ modules, root, outDir, watches }: BuildJob): InlineConfig {
  // The server sends no file from a folder whose name begins with a dot.
  const input = writeEntries(join(outDir, '.entries'), modules, join(LIBRARY, 'games.js'));
  return {
    root,
    base: './',
    configFile: false,
    envDir: false,
    logLevel: 'silent',
    publicDir: join(LIBRARY, 'public'),
    plugins: [reporter],
    resolve: {
      // The app must be this server's, whichever copy of the package the module would find.
      alias: [
        { find: /^spieltisch$/, replacement: join(LIBRARY, 'index.js') },
        { find: /^spieltisch(?=\/\w+$)/, replacement: LIBRARY },
      ],
      dedupe: ['react', 'react-dom', 'xstate'],
    },
    oxc: { jsx: { runtime: 'automatic' } },
    worker: {
      format: 'es',
      rolldownOptions: {
        output: { keepNames: true, assetFileNames: `${OF_WORKER}[hash][extname]` },
      },
    },
    build: {
      outDir,
      emptyOutDir: false,
      minify: !watches,
      // The page's security policy allows no data URL.
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      watch: watches ? { buildDelay: SETTLE_MS } : null,
      // A guard's name is in the diagram and in refusals.
      rolldownOptions: { input, output: { keepNames: true } },
    },
  };
}

async function bundleApp(job: BuildJob): Promise<void> {
  const path = createRequire(join(job.root, 'index.js')).resolve('vite');
  const vite: typeof import('vite') = await import(/* @vite-ignore */ pathToFileURL(path).href);
  const result = await vite.build(configOf(job));
  if (!('on' in result)) return;
  result.on('event', (event) => {
    if (event.code === 'ERROR') reportFailure(event.error);
  });
}

process.once('message', (job: BuildJob) => void bundleApp(job).catch(reportFailure));
process.on('disconnect', () => process.exit());
