// A subscription's address comes from a stranger, so the server posts only to these.

/** Google's, Mozilla's, Apple's and Microsoft's. */
const PUSH_HOSTS =
  /^(?:fcm\.googleapis\.com|[\w.-]+\.push\.services\.mozilla\.com|[\w.-]+\.push\.apple\.com|[\w.-]+\.notify\.windows\.com)$/;

/** With `standIn`, the origin of a service for tests, it is that one and no other. */
export function isPushService(endpoint: string, standIn?: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  return standIn === undefined
    ? protocol === 'https:' && PUSH_HOSTS.test(host)
    : origin === standIn;
}
