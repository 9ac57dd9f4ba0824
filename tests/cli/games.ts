import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

// The modules of games that are not ours.

export const NIM = resolve('tests/games/nim.js');
export const AUCTION = resolve('tests/games/auction.js');
export const HIGHER = resolve('tests/games/higher.js');

export const LOTS = [70_000, 72_000, 74_000, 76_000, 78_000];

/** The source of Nim with these parts changed. */
export const nimWith = (parts) =>
  `import nim from '${pathToFileURL(NIM)}'; export default { ...nim, ${parts} };`;
