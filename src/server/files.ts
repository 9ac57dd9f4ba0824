import { existsSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { contentType } from 'mime-types';
import send from 'send';

/** The build names these by their content, so a browser need never ask for one again. */
const HASHED_FILE = /^\/assets\/[^/]+-[\w-]{8}\.\w+$/;
const CACHE_FOREVER = { immutable: true, maxAge: '1y' };

/** Whether the build has written a gzipped copy of this file, and the client can take it. */
function hasGzip(root: string, path: string, { headers }: IncomingMessage): boolean {
  const isAccepted = /\bgzip\b(?!;\s*q=0(?:\.0*)?\s*(?:,|$))/.test(
    headers['accept-encoding'] ?? '',
  );
  return isAccepted && headers.range === undefined && existsSync(join(root, `${path}.gz`));
}

function announceGzip(response: ServerResponse, path: string): void {
  response.setHeader('Content-Encoding', 'gzip');
  response.setHeader('Content-Type', contentType(extname(path)) || 'application/octet-stream');
}

/** Looks files up on each request, so that a rebuild beneath a running server does no harm. */
export function serveFiles(root: string): RequestListener {
  return (request, response) => {
    const [path = '/'] = (request.url ?? '/').split('?');
    const isGzipped = hasGzip(root, path, request);
    response.setHeader('Vary', 'Accept-Encoding');
    if (isGzipped) announceGzip(response, path);
    const options = { root, ...(HASHED_FILE.test(path) && CACHE_FOREVER) };
    send(request, isGzipped ? `${path}.gz` : path, options).pipe(response);
  };
}
