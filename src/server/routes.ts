import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { INFO_PATH, PUSH_WORKER_PATH, type ServerInfo } from '../online/protocol.ts';
import { serveFiles } from './files.ts';
import type { Metrics } from './metrics.ts';
import { CONTENT_SECURITY_POLICY } from './policy.ts';
import pushWorker from './push/worker.js?raw';

const HEADERS = new Map([
  ['Content-Security-Policy', `${CONTENT_SECURITY_POLICY}; frame-ancestors 'none'`],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Permissions-Policy', 'camera=(), geolocation=(), microphone=()'],
]);

const METRICS_PATH = '/metrics';
const OK = 200;
const FORBIDDEN = 403;
const UNAVAILABLE = 503;

export interface Sources {
  readonly root: string;
  readonly metrics: Metrics;
  mayReadMetrics(this: void, request: IncomingMessage): boolean;
  /** Rejects unless the server can take tables. */
  checkHealth(this: void): Promise<void>;
  info(this: void): ServerInfo;
}

function answer(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
}

/** All that is plain HTTP: the app's files and a few small answers. */
export function routes({
  root,
  metrics: { registry },
  mayReadMetrics,
  checkHealth,
  info,
}: Sources): RequestListener {
  const files = serveFiles(root);
  const pages = new Map<string, readonly [type: string, body: () => Promise<string>]>([
    ['/healthz', ['text/plain', () => checkHealth().then(() => 'ok\n')]],
    [METRICS_PATH, [registry.contentType, () => registry.metrics()]],
    [`/${INFO_PATH}`, ['application/json', async () => JSON.stringify(info())]],
    [`/${PUSH_WORKER_PATH}`, ['text/javascript', async () => pushWorker]],
  ]);
  return (request, response) => {
    response.setHeaders(HEADERS);
    const [path = ''] = (request.url ?? '').split('?');
    const page = pages.get(path);
    if (!page) return files(request, response);
    if (path === METRICS_PATH && !mayReadMetrics(request))
      return answer(response, FORBIDDEN, 'text/plain', 'forbidden\n');
    const [type, body] = page;
    body().then(
      (text) => answer(response, OK, type, text),
      () => answer(response, UNAVAILABLE, 'text/plain', 'unavailable\n'),
    );
  };
}
