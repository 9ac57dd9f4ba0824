import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const npm = (args, cwd) => execFileSync('npm', args, { cwd, encoding: 'utf8' });

/** What the folder and the package depend on is linked from this checkout, so that no registry is needed. */
export function install(folder, ...tarballs) {
  const [own, theirs] = [readManifest('.'), readManifest(folder)];
  const needed = Object.keys({
    ...own.dependencies,
    ...own.peerDependencies,
    ...theirs.dependencies,
    ...theirs.devDependencies,
  });
  const links = needed.flatMap((name) => (name === own.name ? [] : resolve('node_modules', name)));
  const flags = ['--offline', '--no-audit', '--ignore-scripts', '--loglevel=error'];
  npm(['install', ...flags, ...tarballs, ...links], folder);
}

export function installTarball(folder) {
  // Packed from a copy without scripts, since `prepare` would rebuild beneath the other tests.
  const source = join(folder, 'source');
  for (const name of ['dist', 'README.md', 'LICENSE', 'index.html'])
    cpSync(name, join(source, name), { recursive: true });
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ ...readManifest('.'), scripts: {} }),
  );
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module' }));
  install(folder, join(source, npm(['pack', '--silent'], source).trim()));
}
