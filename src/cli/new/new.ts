import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../../machines/core/result.ts';
import manifest from '../../../package.json';
import { Failure } from '../failure.ts';
import { builtPath } from '../io/folders.ts';
import { print, shellWord } from '../io/output.ts';
import { newWords as words } from '../messages/new.ts';

const TARBALL = `${manifest.name}-${manifest.version}.tgz`;
const VENDOR = 'vendor';

function versionsOf(...names: (keyof typeof manifest.devDependencies)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, manifest.devDependencies[name]]));
}

const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** As files in `src/starter`, these would be taken for that folder's own settings. */
const SETTINGS = {
  '.gitignore': 'node_modules\n.tables\n',
  'package.json': asJson({
    private: true,
    type: 'module',
    scripts: {
      start: 'spieltisch serve --load game.ts --watch --share --data .tables',
      test: 'tsc && vitest run',
    },
    dependencies: {
      spieltisch: `file:${VENDOR}/${TARBALL}`,
      ...versionsOf('react', 'react-dom', 'vite', 'xstate'),
    },
    devDependencies: versionsOf('@types/react', 'typescript', 'vitest'),
  }),
  'tsconfig.json': asJson({
    compilerOptions: {
      target: 'es2023',
      module: 'preserve',
      jsx: 'react-jsx',
      types: ['vite/client'],
      strict: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      noEmit: true,
    },
  }),
};

/** The package is in no registry, and this copy may lie in a cache, so the project gets its own. */
function packSelf(target: string): void {
  const copy = mkdtempSync(join(tmpdir(), 'spieltisch-'));
  try {
    for (const name of ['dist', 'LICENSE', 'README.md'])
      cpSync(builtPath(`../../${name}`), join(copy, name), { recursive: true });
    // Without `prepare`, which would build it again.
    const built = { ...manifest, scripts: undefined, devDependencies: undefined };
    writeFileSync(join(copy, 'package.json'), asJson(built));
    execSync('npm pack --loglevel=error', { cwd: copy, stdio: 'pipe' });
    cpSync(join(copy, TARBALL), target);
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** A repository that has just been made is as good as empty. */
function isFree(folder: string): boolean {
  if (!existsSync(folder)) return true;
  return statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === '.git');
}

export function writeProject(folder: string): Promise<void> {
  if (!isFree(folder)) throw new Failure(words.notEmpty(folder));
  try {
    packSelf(join(folder, VENDOR, TARBALL));
    cpSync(builtPath('starter'), folder, { recursive: true });
    for (const [name, text] of Object.entries(SETTINGS)) writeFileSync(join(folder, name), text);
  } catch (error) {
    throw new Failure(words.failed(folder, messageOf(error)));
  }
  return print([
    words.written(folder),
    '',
    `  cd ${shellWord(folder)}`,
    '  npm install',
    '  npm start',
  ]);
}
