import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installTarball } from '../support/tarball.ts';
import { printed } from './printed.ts';

const folder = mkdtempSync(join(tmpdir(), 'spieltisch-'));
const installed = join(folder, 'node_modules/spieltisch');
const bin = join(folder, 'node_modules/.bin/spieltisch');
const inFolder = (command, args, cwd = folder) =>
  execFileSync(command, args, { cwd, encoding: 'utf8' });

beforeAll(() => {
  installTarball(folder);
  mkdirSync(join(folder, 'node_modules/@types'), { recursive: true });
  symlinkSync(resolve('node_modules/@types/react'), join(folder, 'node_modules/@types/react'));
});

afterAll(() => rmSync(folder, { recursive: true }));

test('the tarball ships only the build, and serves the game', async () => {
  expect(new Set(readdirSync(installed))).toEqual(
    new Set(['LICENSE', 'README.md', 'dist', 'package.json']),
  );
  expect(readdirSync(join(installed, 'dist'), { recursive: true })).toEqual(
    expect.arrayContaining([
      'cli/licenses.txt',
      'cli/docs/new-game.md',
      'library/licenses.txt',
      'library/public/licenses/packages.txt',
      'web/licenses/packages.txt',
      'web/licenses/chess-pieces.txt',
      'web/stockfish/Copying.txt',
    ]),
  );

  const server = spawn(bin, ['--port', '0'], { cwd: folder });
  onTestFinished(() => server.kill());
  const page = await fetch(await printed(server.stdout, /http:\/\/127\.0\.0\.1:\d+\//));
  expect(await page.text()).toMatch(/<title>Spieltisch/);
});

test('its library uses the importer’s XState, and loads no React, server or engine', () => {
  const script = `import { chess } from 'spieltisch'; import { StateMachine } from 'xstate';
    console.log(chess.machine instanceof StateMachine)`;
  expect(inFolder(process.execPath, ['--input-type=module', '-e', script])).toBe('true\n');

  // A bundler follows `import()` too, so all that either kind of import leads to counts.
  const library = join(installed, 'dist/library');
  const [files, imports] = [new Set(['./index.js', './core.js']), []];
  let code = '';
  for (const file of files) {
    const text = readFileSync(join(library, file), 'utf8');
    code += text;
    for (const [, name] of text.matchAll(
      /(?:^(?:im|ex)port .* from |^import |\bimport\()"(.+?)"/gm,
    )) {
      if (name.startsWith('.')) files.add(name);
      else imports.push(name.replace('/guards', ''));
    }
  }
  expect([...files].filter((file) => !file.endsWith('.js'))).toEqual([]);
  expect(new Set(imports)).toEqual(new Set(['xstate', 'valibot']));
  expect(code).not.toMatch(/useState|stockfish[./]|new Worker/);
});

test('its type declarations tell the games apart', () => {
  cpSync('tests/library/types.ts.txt', join(folder, 'types.ts'));
  const flags = '--noEmit --strict --module nodenext --target es2023'.split(' ');
  expect(inFolder(resolve('node_modules/.bin/tsc'), [...flags, 'types.ts'])).toBe('');
});

test('the types of every entry need no package but React’s', () => {
  const entries = ['core', 'react', 'app', 'worker'];
  const source = entries.map((name) => `export * as ${name} from 'spieltisch/${name}';`);
  writeFileSync(join(folder, 'entries.ts'), source.join('\n'));
  const flags = '--noEmit --strict --module nodenext --target es2023'.split(' ');
  expect(inFolder(resolve('node_modules/.bin/tsc'), [...flags, 'entries.ts'])).toBe('');
});

test('new leaves a folder alone that has something in it', () => {
  const { status, stderr } = spawnSync(bin, ['new', 'source', '--lang', 'en'], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('source')]);
  expect(readdirSync(join(folder, 'source'))).not.toContain('vendor');
});

test('the searching bot from the docs finds a mate, leaves a poisoned pawn, and plays in simulate', () => {
  const [, source] = /```js\n(\/\/ bot\.js[^]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'));
  writeFileSync(join(folder, 'bot.js'), source);
  const fens = ['7k/8/6K1/8/8/8/8/R7 w - - 0 1', '7k/2p5/3p4/8/p7/8/8/3Q2K1 w - - 0 1'];
  const script = `import bot from './bot.js';
    import { resume } from 'spieltisch';
    const players = [{ name: 'A' }, { name: 'B' }];
    const at = (fen) => resume({ format: 1, game: 'chess', seed: 'a', setup: { players, fen } });
    console.log(${JSON.stringify(fens)}.map((fen) => bot({ seat: 0, sample: () => at(fen) })).join())`;
  expect(inFolder(process.execPath, ['--input-type=module', '-e', script])).toBe('Ra8#,Qxa4\n');

  const quitter = 'export default ({ seen, legal }) => (seen.plies > 6 ? "resign" : legal[0])';
  writeFileSync(join(folder, 'quitter.js'), quitter);
  const args = 'simulate chess --players ./bot.js,quitter.js --games 2 --json'.split(' ');
  expect(JSON.parse(inFolder(bin, args)).players[0]).toMatchObject({ mean: 1, decisions: 8 });
});
