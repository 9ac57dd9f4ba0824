import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** For what holds a seed or a token. */
export const OWNER_ONLY = { folder: 0o700, file: 0o600 };

/** Where the system keeps a user's data. */
export function dataFolder(): string {
  return envPaths('spieltisch', { suffix: '' }).data;
}

export function gamesFolder(): string {
  return join(dataFolder(), 'games');
}

/** A path from `dist/cli`, where the build puts every module of the command line. */
export function builtPath(path: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), path);
}
