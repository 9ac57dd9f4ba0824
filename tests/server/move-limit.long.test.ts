import { expect, test } from 'vitest';
import tally from '../games/tally.js';
import { addGames } from '../support/authors.ts';
import { attending, seat } from './client.ts';
import { localServer } from './LocalServer.ts';

  test('a table at the limit of 100,000 moves can end, be saved and be played again', async () => {
    addGames([tally]);
const server = await localServer();
    const [nearly, full] = [await seat(server, 'tally'), await seat(server, 'tally')];
    await server.stop();
    const database = await server.open();
    // An older database does not mark such a game as over.
    const fill = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $2)
      INSERT INTO spieltisch_records (table_id, number, written_at, body) SELECT $1, n + 1, $3, $4 FROM numbers`;
    const body = JSON.stringify({ type: 'moved', moves: ['think 2'], isOver: false });
    await database.write(fill, [nearly.table, 99_999, Date.now(), body]);
    await database.write(fill, [full.table, 100_000, Date.now(), body]);
    await database.close();
    await server.start();

    const mover = await attending(server, { table: nearly.table, token: nearly.tokens[0] });
    expect([mover.status.over, await mover.play('add 1')]).toEqual([false, 'ok']);
    for (const { table, tokens } of [nearly, full]) {
      const client = await attending(server, { table, token: tokens[1], screen: true });
      expect(client.status).toMatchObject({
        over: true,
        standing: { ranks: [1, 1] },
        mayPropose: 'rematch',
      });
      expect(JSON.stringify(client.status).length).toBeLessThan(5000);
      expect((await client.ask('save')).save.moves).toHaveLength(100_000);
    }
  });

