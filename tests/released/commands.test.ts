import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../cli/call.ts';
import { jsonLines, run, scratch } from '../cli/run.ts';

/** Calls, each with what the first release answered. The file is never written again. */
const CALLS = jsonLines(readFileSync('tests/released/commands-1.jsonl', 'utf8'));

const SENTENCE = expect.any(String);
const HINT = { move: expect.any(String), values: expect.any(Object) };

/** Fields may be added. Sentences may be reworded, and an advisor may come to know better. */
function promised({ log, error, hint, ...fields }) {
  return {
    ...fields,
    ...(log && { log: log.map(() => SENTENCE) }),
    ...(error && { error: SENTENCE }),
    ...(hint && { hint: HINT }),
  };
}

test.each(CALLS)('$args answers as in the first release', async (recorded) => {
  const { args, input, status, lines, files = {} } = recorded;
  const cwd = scratch();
  // Only a process of its own speaks German, and it works out a hint several times as fast.
  const command = args.includes('--lang de') || input.includes('hint') ? run : call;
  const now = await command(args.split(' '), { input: input.join('\n'), cwd });
  const written = Object.keys(files).map((name) => {
    const text = readFileSync(join(cwd, name), 'utf8');
    return [name, name.endsWith('.json') ? JSON.parse(text) : text];
  });
  expect({
    status: now.status,
    lines: lines && jsonLines(now.stdout),
    files: Object.fromEntries(written),
  }).toMatchObject({ status, lines: lines?.map(promised), files });
});
