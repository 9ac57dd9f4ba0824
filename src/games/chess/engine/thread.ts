// Runs the unmodified Stockfish script in a thread of Node, which it takes for a web worker.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';

const folder = join(dirname(fileURLToPath(import.meta.url)), '../web/stockfish');

const scope = {
  self: { location: { href: '' } },
  importScripts: (): void => undefined,
  fetch: (name: string): Promise<Response> => {
    const headers = { 'Content-Type': 'application/wasm' };
    return Promise.resolve(new Response(readFileSync(join(folder, name)), { headers }));
  },
  postMessage: (line: string): void => parentPort?.postMessage(line),
  onmessage: (_: { data: unknown }): void => undefined,
  WebAssembly,
  console,
  performance,
  setTimeout,
};

runInNewContext(readFileSync(join(folder, 'stockfish.wasm.js'), 'utf8'), scope);
parentPort?.on('message', (data: unknown) => scope.onmessage({ data }));
