import { expect, test } from 'vitest';
import { AUCTION } from './games.ts';
import { start } from './live.ts';
import { BOTS } from './programs.ts';
import { scratch } from './run.ts';

test('join --new opens a table of as many seats as the game needs', async () => {
  const cwd = scratch(BOTS);
  const server = start(['serve', '--port', '0', '--data', 'tables', '--load', AUCTION], { cwd });
  const [url] = /http\S+/.exec(await server.sees(/http:\/\/127\S+\s/));
  const seat = (name, bot, ...args) =>
    start(['join', ...args, '--name', name, '--bot', bot], { cwd });
  const ann = seat('Ann', 'first.mjs', url, '--new', AUCTION, '-o', 'rounds=5');
  const [link] = /http\S+/.exec(await ann.sees(/invitation: \S+\n/));
  await seat('Di', 'first.mjs', link).sees(/no game “auction”.*--load/);
  const guests = [seat('Ben', 'first.mjs', link, '--load', AUCTION)];
  await ann.sees(/Ann and Ben/);
  guests.push(seat('Cy', 'last.mjs', link, '--load', AUCTION));
  await Promise.all([ann, ...guests].map(({ ended }) => ended));
  // Cy buys all five lots, which are worth 370,000, at 74,447 each.
  expect(ann.output()).toContain('  1. Ann: 0\n  1. Ben: 0\n  3. Cy: 2,235\n');
});
