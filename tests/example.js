// Registers the example game in a copy of the project, and checks that it gets all that a game gets.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PARTS = [
  'machines',
  'src',
  'tests',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];
const COMMANDS = [
  'npx tsc',
  'npx vite build --ssr --logLevel warn',
  'npx vite build --logLevel warn',
  'npx vitest run --project node tests/contract tests/model/charts -t nim',
  'npx playwright test -c tests/browser --project example',
];

const copy = mkdtempSync(join(tmpdir(), 'spieltisch-example-'));
try {
  for (const part of PARTS) cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const list = join(copy, 'src/games/list.ts');
  writeFileSync(list, readFileSync(list, 'utf8').replace("'chess']", "'chess', 'nim']"));
  // Otherwise Vitest writes a missing snapshot into the copy, and passes.
  const env = { ...process.env, CI: 'true' };
  for (const command of COMMANDS) execSync(command, { cwd: copy, env, stdio: 'inherit' });
} finally {
  rmSync(copy, { recursive: true });
}
