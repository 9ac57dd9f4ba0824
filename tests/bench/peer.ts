import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';

/** Installs a package on first use, apart from the project's own. Returns the folder that has it. */
export function installPeer(name, version) {
  const folder = resolve('.cache/peers', name);
  if (!existsSync(`${folder}/node_modules/${name}`)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/package.json`, '{}');
    const quietly = '--no-audit --no-fund --loglevel=error';
    execSync(`npm install ${name}@${version} ${quietly}`, { cwd: folder });
  }
  return folder;
}

export function requirePeer(entry) {
  const folder = installPeer('boardgame.io', '0.50.2');
  return createRequire(`${folder}/`)(`boardgame.io/${entry}`);
}
