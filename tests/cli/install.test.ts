import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './run.ts';

const HERE = { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] };
const packages = {
  'node_modules/tool': { version: '1.0.0' },
  'node_modules/binary-gnu': HERE,
  'node_modules/binary-musl': HERE,
  'node_modules/binary-elsewhere': { ...HERE, os: ['none'] },
};
const WHOLE = ['.package-lock.json', 'tool/package.json', 'binary-gnu/package.json'];

/** Runs the script beside an `npm` that only says that it was called. */
function ready(files, node = process.versions.node) {
  const cwd = scratch({ 'package-lock.json': { packages }, npm: '#!/bin/sh\necho npm $1\n' });
  chmodSync(join(cwd, 'npm'), 0o755);
  for (const path of files.map((file) => join(cwd, 'node_modules', file))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '{"version":"1.0.0"}');
  }
  const asVersion = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${node}"})`;
  const env = { PATH: cwd + delimiter + process.env.PATH };
  return spawnSync(process.execPath, ['--import', asVersion, resolve('src/build/install.js')], {
    cwd,
    env,
    encoding: 'utf8',
  });
}

test.each(['20.19.0', '22.12.0', '24.1.0'])('a whole install on Node %s is left alone', (node) => {
  expect(ready(WHOLE, node)).toMatchObject({ status: 0, stderr: '' });
});

test.each(WHOLE)('an install that lacks %s is done again', (missing) => {
  expect(ready(WHOLE.filter((file) => file !== missing)).stderr).toContain('npm ci');
});

test.each(['18.20.0', '20.18.3', '21.7.0', '22.11.0'])(
  'Node %s is refused in one sentence',
  (node) => {
    expect(ready([], node)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Spieltisch needs Node [^\n]*\n$/),
    });
  },
);
