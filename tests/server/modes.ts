import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** As `chmod` takes it. */
export const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

export const modesIn = (folder) => [
  modeOf(folder),
  ...readdirSync(folder).map((name) => modeOf(join(folder, name))),
];

export function openToAll(folder) {
  chmodSync(folder, 0o755);
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o644);
  return folder;
}
