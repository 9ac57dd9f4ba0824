import type { IncomingHttpHeaders } from 'node:http';
import ipaddr from 'ipaddr.js';

// What a request says of where it comes from, with or without proxies on its way.

/** The parts of an `IncomingMessage` that are read here. */
export interface Incoming {
  readonly headers: IncomingHttpHeaders;
  readonly httpVersion: string;
  readonly socket: { readonly remoteAddress?: string; readonly localAddress?: string };
}

/** What the operator has said stands in front of the server. */
export interface Proxies {
  /** How many append to `X-Forwarded-For`. With none, that header is not believed. */
  readonly trusted: number;
  readonly hasPublicUrl: boolean;
}

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** One household has a whole network of IPv6 addresses, which share their first four groups. */
const IPV6_NETWORK_GROUPS = 4;
const PROXY_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

// The log is for operators, and in English only.
export const ADVICE = {
  untrusted:
    'A request came through a proxy, so all players share its address and its limits. Set --trust-proxy.',
  noAddress:
    '--trust-proxy is set, but a request had no address in X-Forwarded-For. Let the proxy append to that header, or all players share its limits and /metrics may be open through it.',
  moreEntries:
    'X-Forwarded-For has more entries than there are trusted proxies. If several proxies stand in front of this server, give their number: --trust-proxy 2.',
  foreignOrigin:
    'A browser was refused, since its origin is not this host. If that origin is your proxy, set --public-url to it, or let the proxy pass on the Host header.',
  noUpgrade:
    'A connection arrived as plain HTTP. Let the proxy pass WebSockets: HTTP/1.1 with the Upgrade and Connection headers.',
  metrics:
    '/metrics was refused, since the request may have come from another machine. Set --public-metrics to open it to all, or --trust-proxy if your proxy appends to X-Forwarded-For.',
};

function entriesOf(header: string | string[] | undefined): string[] {
  const entries = String(header ?? '').split(',');
  return entries.map((entry) => entry.trim()).filter((entry) => entry !== '');
}

/** Also reads `192.0.2.1:4711`, `[2001:db8::1]` and `[2001:db8::1]:4711`. */
function parseAddress(text = ''): Address | undefined {
  const inBrackets = /^\[(.+)\](?::\d+)?$/.exec(text)?.[1];
  const beforePort = /^(.*\.\d+):\d+$/.exec(text)?.[1];
  const bare = inBrackets ?? beforePort ?? text;
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** Each proxy appends the address that it was called from. Earlier entries are the client's own word. */
function forwardedAddress({ headers }: Incoming, { trusted }: Proxies): Address | undefined {
  if (trusted === 0) return undefined;
  return parseAddress(entriesOf(headers['x-forwarded-for']).slice(-trusted)[0]);
}

/** The address whose limits a request counts towards. */
export function addressOf(request: Incoming, proxies: Proxies): string {
  const address = forwardedAddress(request, proxies) ?? parseAddress(request.socket.remoteAddress);
  if (address && 'parts' in address) return address.parts.slice(0, IPV6_NETWORK_GROUPS).join();
  return address?.toString() ?? '';
}

/** What to tell the operator if this request's address may be a proxy's. */
export function addressAdvice(request: Incoming, proxies: Proxies): string | undefined {
  const entries = entriesOf(request.headers['x-forwarded-for']);
  if (proxies.trusted === 0)
    return entries.length > 0 || proxies.hasPublicUrl ? ADVICE.untrusted : undefined;
  if (!forwardedAddress(request, proxies)) return ADVICE.noAddress;
  return entries.length > proxies.trusted ? ADVICE.moreEntries : undefined;
}

/** A program sends no origin. A browser always does, and must be on this server's own page. */
export function isOwnOrigin({ headers }: Incoming, ownUrl: string | null): boolean {
  const { origin, host } = headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  if (ownUrl !== null && new URL(ownUrl).origin === origin) return true;
  // A page cannot set a WebSocket's headers, so this one needs no trusted proxy.
  const hosts = [host, ...entriesOf(headers['x-forwarded-host'])];
  return hosts.includes(new URL(origin).host);
}

/** nginx adds no header unless told to. It speaks HTTP/1.0, or asks for an upgrade every time. */
function showsProxy({ headers, httpVersion }: Incoming): boolean {
  if (Object.keys(headers).some((name) => PROXY_HEADER.test(name))) return true;
  return httpVersion === '1.0' || headers.connection?.toLowerCase() === 'upgrade';
}

/** A proxy on this machine calls from this machine too, so the caller's address is not enough. */
export function isFromThisMachine(request: Incoming, proxies: Proxies): boolean {
  // Nothing says that this proxy or tunnel marks its requests.
  if (proxies.hasPublicUrl && proxies.trusted === 0) return false;
  const { socket, headers } = request;
  const own = parseAddress(socket.localAddress)?.toString();
  const isOwn = (address: Address | undefined): boolean =>
    address !== undefined && (address.range() === 'loopback' || address.toString() === own);
  const host = (headers.host ?? '').replace(/:\d+$/, '');
  const isOwnHost = host === 'localhost' || isOwn(parseAddress(host));
  return isOwn(parseAddress(socket.remoteAddress)) && isOwnHost && !showsProxy(request);
}
