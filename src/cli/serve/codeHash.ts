import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { builtPath } from '../io/folders.ts';
import { loadedModules } from '../setup/load.ts';

// Tells one version of a game's code from another, so that a server uses only its own snapshots.

/** It may find too much, such as an example in a comment, which does no harm. */
const IMPORTED = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\s]+)['"`]/g;

/** A module and all that it imports, packages included. */
async function filesBehind(module: string): Promise<string[]> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url);
  const files = new Set([module]);
  for (const file of files) {
    const parentURL = pathToFileURL(file);
    for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(IMPORTED)) {
      const found = jiti.esmResolve(name, { parentURL, try: true });
      if (found?.startsWith('file:')) files.add(fileURLToPath(found));
    }
  }
  return [...files];
}

function hashOf(start: string, files: readonly string[]): string {
  const hash = createHash('sha256').update(start);
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('base64url');
}

/** Call it at the start, since the files may change while the program runs. */
export async function codeHashes(): Promise<(game: string) => string> {
  // The entry names each part of the build by a hash of its content.
  const entry = builtPath('main.js');
  const xstate = createRequire(import.meta.url).resolve('xstate/package.json');
  const own = hashOf(process.version, [entry, xstate]);
  const authors = new Map<string, string>();
  for (const [module, { id }] of loadedModules())
    authors.set(id, hashOf(own, await filesBehind(module)));
  return (game) => authors.get(game) ?? own;
}
