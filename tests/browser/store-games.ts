// Games go into the browser's storage by the app's own code, which is bundled for that.

async function bundleDatabase() {
  const { build } = await import('vite');
  const wasUnset = process.env.NODE_ENV === undefined;
  const lib = { entry: 'src/app/storage/database.ts', name: 'database', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  // A build sets it to production, under which a test's `npm install` leaves packages out.
  if (wasUnset) delete process.env.NODE_ENV;
  return output[0].code;
}

/** Tests' workers inherit it, so it is bundled once in a run. */
export async function databaseScript() {
  process.env.DATABASE_SCRIPT ??= await bundleDatabase();
  return process.env.DATABASE_SCRIPT;
}

function textOf(save) {
  if (typeof save === 'string') return save;
  return JSON.stringify({ played: !save.setup.imported, ...save });
}

/** Stores saves by their ids, as played at this device. A text is stored as it is. */
export async function storeGames(page, saves) {
  if (page.url() === 'about:blank') await page.goto('./icons/icon.svg');
  const changes = Object.entries(saves).map(([id, save]) => ({ id, text: textOf(save) }));
  await page.evaluate(`(async () => {
    ${await databaseScript()}
    await database.writeAll(${JSON.stringify(changes)});
    database.connection().close();
    new BroadcastChannel('spieltisch.games').postMessage([]);
  })()`);
}
