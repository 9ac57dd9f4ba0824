import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { call } from './call.ts';
import { nimWith } from './games.ts';
import { run, scratch } from './run.ts';

const changed = (parts) => scratch({ 'game.js': nimWith(parts) });

test('a sound game passes, whatever it prints or leaves running', () => {
  const cwd = changed("title: (console.log('hello'), setInterval(() => {}, 1000), 'Nim')");
  const { status, stdout } = run(['check', 'game.js', '--json', '--seed', 'mine'], { cwd });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    faults: [],
    transitions: { reached: 4, total: 4, missed: [] },
  });
});

test('a fault ends it with 1, and its save is a file that replays', async () => {
  const cwd = changed('invariants: { someAreLeft: ({ context }) => context.sticks > 6 }');
  const { status, stdout } = run(['check', 'game.js'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/Fault 1: The invariant someAreLeft is broken/);
  expect(stdout).toContain('Moves: take 3, take 3, take 3\n');
  const input = readFileSync(/Save: (.*)/.exec(stdout)[1], 'utf8');
  const replayed = await call(['replay', '-', '--json', '--load', 'game.js'], { cwd, input });
  expect(JSON.parse(replayed.stdout).seen.sticks).toBe(6);
});
