import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines } from '../cli/run.ts';
import { ServerProcess } from '../server/process.ts';

// Each program follows the manual of 1.1, and its file holds what it printed with that release.
// Fields may be added.

const recorded = (name) => jsonLines(readFileSync(`tests/released/${name}-1.1.jsonl`, 'utf8'));

async function printedBy(name, ...args) {
  const program = `tests/released/programs/${name}.js`;
  const { stdout } = await promisify(execFile)(process.execPath, [program, ...args]);
  return jsonLines(stdout);
}

test('a program for the library of 1.1 gets what it got then', async () => {
  const then = recorded('library');
  // The changelog's one upgrade step for it: a stake counts until it is lost. Both have bet 1 of 1,000.
  then.find(({ step }) => step === 'blackjack after three moves').value.standing.scores = [
    1000, 1000,
  ];
  expect(await printedBy('library')).toMatchObject(then);
});

test('a client for the protocol of 1.1 gets the answers that it got then', async () => {
  const server = await new ServerProcess().start();
  onTestFinished(() => server.remove());
  expect(await printedBy('protocol', server.url)).toMatchObject(recorded('protocol'));
});
