import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { serveFiles } from '../../src/server/files.ts';

// Stands in for Stately's page: it gives the handshake and keeps what it receives.
const INSPECTOR_PAGE = `<!doctype html><script>
  window.received = [];
  addEventListener('message', ({ data }) => received.push(data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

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

/** The tests get a production build of their own, whose inspector address is on loopback. */
export default async function startServers() {
  const inspector = await listen((_, response) =>
    response.setHeader('content-type', 'text/html').end(INSPECTOR_PAGE),
  );
  // The apps that the tests build with a loaded game inherit it too.
  process.env.VITE_INSPECTOR_URL = `${inspector.origin}/inspect`;
  execSync('npx vite build --logLevel warn --outDir .cache/web --emptyOutDir', {
    stdio: 'inherit',
  });
  const app = await hostApp('.cache/web');
  process.env.APP_URL = app.url;
  return () => {
    for (const { server } of [inspector, app]) server.close().closeAllConnections();
  };
}
