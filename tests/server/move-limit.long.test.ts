import { expect, onTestFinished, test, vi } from 'vitest';
import { saveOf } from '../../src/server/table/history.ts';
import { Snapshots } from '../../src/server/table/snapshots.ts';
import tally from '../games/tally.js';
import { addGames } from '../support/authors.ts';
import { ID, storedTable } from './table-rig.ts';

const LIMIT = 100_000;
const MOVES_A_RECORD = 1000;

/** Its records never say that the game is over, as those of an older database do not. */
async function tableAfter(count) {
  addGames([tally]);
  // The first snapshot of a game would cost a second replay.
  const noSnapshots = vi.spyOn(Snapshots.prototype, 'writeIfDue').mockReturnValue();
  onTestFinished(() => noSnapshots.mockRestore());
  const { store, open } = await storedTable('tally');
  for (let left = count; left > 0; left -= MOVES_A_RECORD) {
    const moves = Array(Math.min(left, MOVES_A_RECORD)).fill('think 2');
    const body = JSON.stringify({ type: 'moved', moves, isOver: false });
    const ends = await store.ends([ID]);
    await store.append(ID, ends.get(ID), { at: Date.now(), body });
  }
  return { store, ...open() };
}

async function endAt({ attend, state, store }) {
  const status = (await attend('1', true)).status();
  const { moves } = await saveOf(state(), store);
  return { ...status, isSmall: JSON.stringify(status).length < 5000, savedMoves: moves.length };
}

const ENDED = {
  over: true,
  standing: { ranks: [1, 1] },
  mayPropose: 'rematch',
  isSmall: true,
  savedMoves: LIMIT,
};

test('the 100,000th move ends a game, which can be saved and played again', async () => {
  const table = await tableAfter(LIMIT - 1);
  expect((await table.attend('0')).status().over).toBe(false);
  expect(await table.play(0, 'add 1')).toBe(LIMIT);
  expect(await endAt(table)).toMatchObject(ENDED);
});

test('a table that is stored with 100,000 moves opens as ended', async () => {
  expect(await endAt(await tableAfter(LIMIT))).toMatchObject(ENDED);
});
