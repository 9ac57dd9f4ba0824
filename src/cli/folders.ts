import { join } from 'node:path';
import envPaths from 'env-paths';

/** Where the system keeps a user's data. */
export const DATA_FOLDER = envPaths('spieltisch', { suffix: '' }).data;
export const GAMES_FOLDER = join(DATA_FOLDER, 'games');

/** For what holds a seed or a token. */
export const OWNER_ONLY = { folder: 0o700, file: 0o600 };
