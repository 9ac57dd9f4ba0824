import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { serveFiles } from '../../src/server/files.ts';
import { databaseScript } from './store-games.ts';

// Stands in for Stately's page: it gives the handshake and keeps what it receives.
const INSPECTOR_PAGE = `<!doctype html><script>
  window.received = [];
  addEventListener('message', ({ data }) => received.push(data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

const STATELY = 'https://stately.ai/inspect';
const COPY = '.cache/web';
const SUB_PATH = '/some/folder/';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** A plain static host that has the app in a sub-folder and sets no header. */
async function hostApp(folder) {
  const files = serveFiles(folder);
  const { server, origin } = await listen((request, response) => {
    if (request.url.endsWith('/blog/'))
      return response.setHeader('content-type', 'text/html').end('A blog');
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  return { server, url: origin + SUB_PATH };
}

/** A copy of the built app, whose inspector is at the given address. */
function copyApp(inspectorUrl) {
  rmSync(COPY, { recursive: true, force: true });
  cpSync('dist/web', COPY, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const name = readdirSync(`${COPY}/assets`).find((each) => /^inspector-.*\.js$/.test(each));
  const script = readFileSync(`${COPY}/assets/${name}`, 'utf8');
  if (!script.includes(STATELY)) throw new Error(`${name} does not name ${STATELY}`);
  writeFileSync(`${COPY}/assets/${name}`, script.replaceAll(STATELY, inspectorUrl));
}

export default async function startServers() {
  const inspector = await listen((_, response) =>
    response.setHeader('content-type', 'text/html').end(INSPECTOR_PAGE),
  );
  // The apps that the tests build with a loaded game inherit it too.
  process.env.VITE_INSPECTOR_URL = `${inspector.origin}/inspect`;
  copyApp(process.env.VITE_INSPECTOR_URL);
  await databaseScript();
  const app = await hostApp(COPY);
  process.env.APP_URL = app.url;
  return () => {
    for (const { server } of [inspector, app]) server.close().closeAllConnections();
  };
}
