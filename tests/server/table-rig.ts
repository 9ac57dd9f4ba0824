import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readSetup } from '../../machines/core/setup.ts';
import { loadGame } from '../../src/catalog/list.ts';
import { createLog } from '../../src/server/log.ts';
import { toStored } from '../../src/server/records.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { NO_RECORDS, Store } from '../../src/server/store/Store.ts';
import { Attendee } from '../../src/server/table/Attendee.ts';
import { load } from '../../src/server/table/load.ts';
import { playFor } from '../../src/server/table/moves.ts';
import { SharedTable } from '../../src/server/table/SharedTable.ts';
import { Snapshots } from '../../src/server/table/snapshots.ts';
import { scratch } from '../cli/run.ts';
import { never } from '../model/timed-paths.ts';
import { PAIR } from '../support/games.ts';
import { flush } from '../support/rig.ts';

export const ID = 'T';

/** Record 0 of a table at which all are seated. A person's key is their seat's number. */
function seatedTable(game, given = {}, seed = 'seed') {
  const { value: setup } = readSetup(game, { players: PAIR, online: true, ...given });
  const places = setup.players.map((player, seat) => ({
    player,
    key: player.bot ? null : String(seat),
  }));
  return { game: game.id, seed, setup, hints: false, waitSeconds: 30, creator: '0', places };
}

/** An attendee who notes every status. */
function listener(key, isScreen = false) {
  const heard = [];
  const hangUp = vi.fn();
  const note = (status) => heard.push(status);
  const attendee = new Attendee(key, isScreen, { answer: note, update: note, hangUp });
  return { attendee, heard, hangUp, status: () => heard.at(-1) };
}

/** A database with one table, which can be opened any number of times, as by several servers. */
export async function storedTable(gameId, setup, seed) {
  const database = await openSqlite(join(scratch(), 'tables.sqlite'));
  const store = new Store(database);
  const opened = [];
  onTestFinished(() => {
    for (const table of opened) table.close();
    return database.close();
  });
  await store.append(ID, NO_RECORDS, toStored(seatedTable(await loadGame(gameId), setup, seed)));
  // No test here cuts the power, so none has to wait for the disk.
  await database.read('PRAGMA synchronous = OFF');

  function open({ code = 'code', think = never } = {}) {
    const log = createLog('silent');
    vi.spyOn(log, 'warn');
    const snapshots = new Snapshots(store, () => code, log);
    const services = {
      store,
      snapshots,
      thinkers: { think },
      log,
      onWritten() {},
      onAttendance() {},
      onNotLoaded() {},
    };
    const table = new SharedTable(ID, services);
    opened.push(table);
    const state = () => table.state;
    return {
      log,
      table,
      state,
      catchUp: () => table.catchUp(),
      async attend(key, isScreen) {
        const client = listener(key, isScreen);
        await table.attend(client.attendee, () => ({ answer: {} }));
        return { ...client, leave: () => table.leave(client.attendee) };
      },
      /** The version after it, or the code of its refusal. */
      async play(seat, move, fields) {
        if (!table.state) await table.ask(() => ({}));
        const play = {
          move,
          version: state().match.version,
          receivedAt: Date.now(),
          lagMs: 0,
          ...fields,
        };
        return table
          .ask((situation) => playFor(situation, [seat], play))
          .then(
            ({ version }) => version,
            (error) => error.code ?? error.name,
          );
      },
      /** Needs fake timers. */
      async pass(ms) {
        await vi.advanceTimersByTimeAsync(ms);
        while (table.isBusy) await flush();
      },
    };
  }
  const moves = async () =>
    (await store.read(ID, 1)).flatMap(({ body }) => JSON.parse(body).moves ?? []);
  const loaded = () => load(store, new Snapshots(store, () => 'code', createLog('silent')), ID);
  return { database, store, open, moves, loaded };
}
