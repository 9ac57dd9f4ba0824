import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const FOLDER = resolve('.cache/peer');
const PEER = 'boardgame.io@0.50.2';

/** Installs boardgame.io on first use, apart from the project's own packages. */
export function requirePeer(entry) {
  if (!existsSync(`${FOLDER}/node_modules/boardgame.io`)) {
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${FOLDER}/package.json`, '{}');
    execSync(`npm install ${PEER} --no-audit --no-fund --loglevel=error`, { cwd: FOLDER });
  }
  return createRequire(`${FOLDER}/`)(`boardgame.io/${entry}`);
}
