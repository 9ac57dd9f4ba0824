import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { readSetup } from '../../machines/core/setup.ts';
import { loadGame } from '../../src/catalog/list.ts';
import { createLog } from '../../src/server/log.ts';
import { toStored } from '../../src/server/records.ts';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { NO_RECORDS, Store } from '../../src/server/store/Store.ts';
import { Attendee } from '../../src/server/table/Attendee.ts';
import { sharedTableMachine } from '../../src/server/table/machine.ts';
import { playFor } from '../../src/server/table/moves.ts';
import { Snapshots } from '../../src/server/table/snapshots.ts';
import { ask } from '../../src/server/Tables.ts';
import { scratch } from '../cli/run.ts';
import { never } from '../model/timed-paths.ts';
import { PAIR } from '../support/games.ts';

export const ID = 'T';

/** Record 0 of a table at which all are seated. A person's key is their seat's number. */
export function seatedTable(game, given = {}, seed = 'seed') {
  const { value: setup } = readSetup(game, { players: PAIR, online: true, ...given });
  const places = setup.players.map((player, seat) => ({
    player,
    key: player.bot ? null : String(seat),
  }));
  return { game: game.id, seed, setup, hints: false, creator: '0', places };
}

/** An attendee who notes every status. */
export function listener(key, isScreen = false) {
  const heard = [];
  const hangUp = vi.fn();
  const note = (status) => heard.push(status);
  const attendee = new Attendee(key, isScreen, { answer: note, update: note, hangUp });
  return { attendee, heard, hangUp, status: () => heard.at(-1) };
}

/** A database with one table, on which any number of servers' actors can be opened in this process. */
export async function storedTable(gameId, setup, seed) {
  const database = await openSqlite(join(scratch(), 'tables.sqlite'));
  const store = new Store(database);
  const actors = [];
  onTestFinished(() => {
    for (const actor of actors) actor.stop();
    return database.close();
  });
  await store.append(ID, NO_RECORDS, toStored(seatedTable(await loadGame(gameId), setup, seed)));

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
    };
    const actor = createActor(sharedTableMachine, { input: { id: ID, services } }).start();
    actors.push(actor);
    const atRest = () =>
      waitFor(actor, ({ value }) => ['idle', 'waiting'].includes(value.open?.tasks));
    const state = () => actor.getSnapshot().context.state;
    return {
      actor,
      log,
      state,
      async attend(key, isScreen) {
        const client = listener(key, isScreen);
        await ask(actor, () => ({ admits: client.attendee, answer: {} }));
        return { ...client, leave: () => actor.send({ type: 'left', attendee: client.attendee }) };
      },
      /** The version after it, or the code of its refusal. */
      async play(seat, move, fields) {
        await atRest();
        const play = {
          move,
          version: state().match.version,
          receivedAt: Date.now(),
          lagMs: 0,
          ...fields,
        };
        return ask(actor, (situation) => playFor(situation, [seat], play)).then(
          ({ version }) => version,
          (error) => error.code ?? error.name,
        );
      },
      /** Needs fake timers. */
      async pass(ms) {
        await vi.advanceTimersByTimeAsync(ms);
        await atRest();
      },
    };
  }
  const moves = async () =>
    (await store.read(ID, 1)).flatMap(({ body }) => JSON.parse(body).moves ?? []);
  return { database, store, open, moves };
}
