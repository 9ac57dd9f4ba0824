import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BIDS, PASSWORDS } from '../games/auction.js';
import { start } from './live.ts';

test('a terminal that changes hands tells each bidder only their own entries', async () => {
  const names = ['Ann', 'Bob', 'Cy'];
  const players = names.flatMap((name) => ['--player', name]);
  const game = start(['play', resolve('tests/games/auction.js'), ...players], { isLive: true });
  const secretsIn = (text) => [...PASSWORDS, ...BIDS].filter((secret) => text.includes(secret));

  for (const [seat, name] of names.entries()) {
    expect(secretsIn(await game.sees(new RegExp(`${name}.*Enter`)))).toEqual([]);
    game.type('');
    expect(secretsIn(await game.sees(new RegExp(`${name}> `)))).toEqual([PASSWORDS[seat]]);
    game.type(`bid ${BIDS[seat]}`);
    expect(secretsIn(await game.sees(/Enter/))).toEqual([BIDS[seat]]);
    game.type('');
  }
});
