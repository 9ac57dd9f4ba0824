import * as v from 'valibot';
import { readTableId, TOKEN_PATTERN } from './ids.ts';
import { tableRoutes } from './routes.ts';

export function urlOfRoute(server: string, route: string): string {
  return `${server}#${route}`;
}

export interface Address {
  /** The app's address, ending in a slash. */
  readonly server: string;
  readonly table: string | null;
  readonly token?: string;
}

/** Reads a link as it comes out of a chat or is typed off a screen. */
export function readLink(text: string): Address | null {
  const bare = text.trim().replaceAll(/^[<("'„“]+|[>)"'“”.,!]+$/gu, '');
  const full = /^https?:\/\//i.test(bare) ? bare : `http://${bare}`;
  // Safari 16 lacks `URL.canParse`.
  if (!v.is(v.pipe(v.string(), v.url()), full)) return null;
  const { origin, pathname, hash } = new URL(full);
  const server = origin + pathname.replace(/\/?(?:index\.html)?$/, '/');
  const [, kind = '', id = '', token = ''] = hash.split('/');
  const table = readTableId(id);
  if (hash.toLowerCase().startsWith(`#${tableRoutes.invitation('')}`)) return { server, table };
  const isPrivate =
    tableRoutes.privateSeat('', '').startsWith(`/${kind}/`) && TOKEN_PATTERN.test(token);
  return isPrivate ? { server, table, token } : { server, table: null };
}
