import { execSync, spawn } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { scratch } from './run.ts';
import { printed } from './printed.ts';

test('the tarball installs into an empty folder, ships only the build, and serves the game', async () => {
  // Packed from a copy without scripts, since `prepare` would rebuild beneath the other tests.
  const source = scratch({ 'package.json': { ...manifest, scripts: {} } });
  for (const name of ['dist', 'README.md', 'LICENSE', 'index.html'])
    cpSync(name, join(source, name), { recursive: true });
  const tarball = execSync('npm pack --silent', { cwd: source, encoding: 'utf8' }).trim();
  const folder = scratch({ 'package.json': {} });
  execSync(`npm install --offline --no-audit --silent "${join(source, tarball)}"`, { cwd: folder });

  const installed = join(folder, 'node_modules/spieltisch');
  expect(new Set(readdirSync(installed))).toEqual(
    new Set(['LICENSE', 'README.md', 'dist', 'package.json']),
  );
  expect(readdirSync(join(installed, 'dist'), { recursive: true })).toEqual(
    expect.arrayContaining([
      'cli/licenses.txt',
      'web/licenses/packages.txt',
      'web/licenses/chess-pieces.txt',
      'web/stockfish/Copying.txt',
    ]),
  );

  const server = spawn(join(folder, 'node_modules/.bin/spieltisch'), ['--port', '0'], {
    cwd: folder,
  });
  onTestFinished(() => server.kill());
  const page = await fetch(await printed(server.stdout, /http:\/\/127\.0\.0\.1:\d+\//));
  expect(await page.text()).toMatch(/<title>Spieltisch/);
});
