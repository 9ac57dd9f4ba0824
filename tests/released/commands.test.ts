import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call } from '../cli/call.ts';
import { jsonLines, run, scratch } from '../cli/run.ts';

/** Calls, each with what a release answered. The saves among those of 1.1 are from its app's “Export all”. */
const CALLS = ['1', '1.1'].flatMap((release) =>
  jsonLines(readFileSync(`tests/released/commands-${release}.jsonl`, 'utf8')).map((each) => ({
    release,
    ...each,
  })),
);

const SENTENCE = expect.any(String);
const HINT = { move: expect.any(String), values: expect.any(Object) };

/** No manual said what `simulate` calls the players in the save of a bot's foul. */
function withAnyNames({ setup, ...save }) {
  const players = setup.players.map((player) => ({ ...player, name: SENTENCE }));
  return { ...save, setup: { ...setup, players } };
}

/** Fields may be added. Sentences may be reworded, and an advisor may come to know better. */
function promised({ log, error, hint, ...fields }) {
  return {
    ...fields,
    ...(log && { log: log.map(() => SENTENCE) }),
    ...(error && { error: SENTENCE }),
    ...(hint && { hint: HINT }),
    ...(fields.player && { save: withAnyNames(fields.save) }),
  };
}

test.each(CALLS)('$args answers as in release $release', async (recorded) => {
  const { args, input, given, status, lines, files = {} } = recorded;
  const cwd = scratch(given);
  // Only a process of its own speaks German or runs a bot, and it works out a hint much faster.
  const needsProcess = /--lang de|\.mjs/.test(args) || input.includes('hint');
  const command = needsProcess ? run : call;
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
