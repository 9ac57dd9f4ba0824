import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';

// Puts what version 1.1 stored back where it was.

export async function fillBrowser(page, { localStorage: items, indexedDB: stores }) {
  await page.goto('./icons/icon.svg');
  await page.evaluate(
    async ([settings, entries]) => {
      Object.assign(localStorage, settings);
      const opening = indexedDB.open('spieltisch', 1);
      opening.addEventListener('upgradeneeded', () => {
        for (const [name, values] of Object.entries(entries)) {
          const store = opening.result.createObjectStore(name);
          for (const [id, value] of Object.entries(values)) store.put(value, id);
        }
      });
      await new Promise((done) => opening.addEventListener('success', done));
      opening.result.close();
    },
    [items, stores],
  );
}

/** As if it had just been written, so that no table has expired. */
export async function fillServer(server, dump) {
  await server.kill();
  rmSync(server.folder, { recursive: true });
  mkdirSync(server.folder);
  const database = new Libsql(join(server.folder, 'tables.sqlite'));
  database.exec(readFileSync(`tests/released/${dump}`, 'utf8'));
  database.exec(`UPDATE spieltisch_records SET written_at = ${Date.now()}`);
  database.close();
  await server.start();
}
