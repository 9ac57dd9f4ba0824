import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

export const LOOPBACK = '127.0.0.1';
export const EVERY_NETWORK = '0.0.0.0';

/** Docker, virtual machines and VPNs bring networks that no phone in the room is on. */
const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|tun|utun|tap|wg|tailscale)/i;

export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** This computer's addresses, the likeliest for a home network first. */
function networkAddresses(): string[] {
  const found = Object.entries(networkInterfaces()).flatMap(([name, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        doubts:
          2 * Number(VIRTUAL.test(name)) + Number(ipaddr.parse(address).range() !== 'private'),
      })),
  );
  return found.toSorted((a, b) => a.doubts - b.doubts).map(({ address }) => address);
}

export function isEveryNetwork(address: string): boolean {
  return ipaddr.process(address).range() === 'unspecified';
}

/** Where other devices reach a server that is bound like this. None for loopback. */
export function sharedUrls({ address, port }: AddressInfo): string[] {
  if (ipaddr.process(address).range() === 'loopback') return [];
  return (isEveryNetwork(address) ? networkAddresses() : [address]).map((host) =>
    urlOf(host, port),
  );
}
