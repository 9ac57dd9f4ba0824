import { readFileSync } from 'node:fs';
import { expect } from './app.ts';
import { test, turnOf } from './devices.ts';
import { fillServer } from './released.ts';
import { storedTexts } from './storage.ts';

const seats = readFileSync('tests/released/schema-1.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
/** Ann's two finished games of chess, of which the second leads on to a third. */
const [first, second] = seats.filter(
  ({ status }) => status.next && status.players[status.seats[0]] === 'Ann',
);

/** As 1.1 kept a seat. It had saved the first game, and was closed during the second. */
const ENTRIES = [
  [first, 'saved'],
  [second, 'othersTurn'],
].map(([{ table, token, status }, phase]) => ({
  table,
  token,
  game: status.game,
  seats: status.seats,
  players: status.players,
  phase,
  awaitsRematch: false,
  pending: null,
  seenAt: Date.now(),
}));

for (const [way, hash] of [
  ['the start screen', ''],
  ['the first link', `#/table/${first.table}`],
]) {
  test(`the rematches of 1.1 become one table by ${way}, and a game that was missed is saved`, async ({
    device,
    server,
  }) => {
    await fillServer(server, 'schema-1.sql');
    const ann = await device();
    await ann.goto('./server.json');
    await ann.evaluate((entries) => {
      for (const entry of entries)
        localStorage.setItem(`spieltisch.table.${entry.table}`, JSON.stringify(entry));
    }, ENTRIES);

    await ann.goto(`./${hash}`);
    if (!hash) await ann.getByRole('link', { name: /Your turn/ }).click();
    await turnOf(ann);
    const kept = await ann.evaluate(() =>
      Object.keys(localStorage).filter((key) => key.includes('.table.')),
    );
    expect(kept).toEqual([`spieltisch.table.${second.status.next}`]);
    expect(Object.keys(await ann.evaluate(storedTexts))).toEqual([second.table.toLowerCase()]);
  });
}
