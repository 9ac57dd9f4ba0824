import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { isIPv6 } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../app/policy.ts';
import type { Language } from '../text/language.ts';
import { codeOf, Failure, messageOf } from './failure.ts';
import { cliWords } from './messages.ts';

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
}

export const USUAL_PORT = 4173;
const SPARE_PORTS = 20;
const LOOPBACK = '127.0.0.1';

function createAppServer(): Server {
  const files = sirv(join(dirname(fileURLToPath(import.meta.url)), '../web'), {
    // Looks files up on each request, so that a rebuild beneath a running server does no harm.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response) {
      response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return createServer((request, response) => files(request, response));
}

/** False if the port is taken. */
async function listen(
  server: Server,
  host: string,
  port: number,
  language: Language,
): Promise<boolean> {
  try {
    await once(server.listen(port, host), 'listening');
    return true;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return false;
    throw new Failure(cliWords[language].serve.failed(`${host}:${port}`, messageOf(error)));
  }
}

/** A port that was asked for is used or refused. The usual one gives way to the next free one. */
export async function serve({ port, host }: ServeOptions, language: Language): Promise<void> {
  const words = cliWords[language].serve;
  const server = createAppServer();
  const name = host || LOOPBACK;
  const first = port ?? USUAL_PORT;
  const last = port ?? USUAL_PORT + SPARE_PORTS;

  let tried = first;
  while (!(await listen(server, name, tried, language))) {
    if (++tried > last) throw new Failure(words.taken(first));
  }
  if (tried !== first) console.error(words.movedOn(first));

  const address = server.address();
  const bound = typeof address === 'object' ? address?.port : tried;
  console.log(words.running(`http://${isIPv6(name) ? `[${name}]` : name}:${bound}/`));
  console.log(words.stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());
}
