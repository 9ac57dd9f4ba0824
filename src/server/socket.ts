import type { Socket } from 'socket.io';
import type { Status } from '../online/protocol.ts';
import { MAX_BACKLOG_BYTES } from './limits.ts';

// A client's WebSocket, below the level of requests and updates.

type Line = Socket['conn'];

/** Reports each round trip of the heartbeat. A pong that nobody has asked for measures nothing. */
export function timeHeartbeat(line: Line, onRoundTrip: (ms: number) => void): void {
  let pingedAt: number | undefined;
  line.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') pingedAt = performance.now();
  });
  line.on('heartbeat', () => {
    if (pingedAt !== undefined) onRoundTrip(performance.now() - pingedAt);
    pingedAt = undefined;
  });
}

export function closeIfUnread(line: Line): void {
  let backlog = 0;
  line.on('flush', () => (backlog = 0));
  line.on('packetCreate', ({ data }: { data?: unknown }) => {
    if (backlog > MAX_BACKLOG_BYTES) process.nextTick(() => line.close(true));
    if (typeof data === 'string') backlog += data.length;
  });
}

/** In Socket.IO's protocol, a packet that begins with this is an event. */
const EVENT = 2;

let latest: { readonly status: Status; readonly packet: string } | undefined;

/** As `emit`, which would search a status for binary data, and write it out anew for each spectator. */
export function sendUpdate(line: Line, status: Status): void {
  if (latest?.status !== status)
    latest = { status, packet: EVENT + JSON.stringify(['update', status]) };
  line.write(latest.packet);
}

/** Holds packets back until the end of this tick, so that a mover's update and answer cost one system call. */
export function writeTogether({ transport, request }: Line): void {
  if (!transport.writable) return;
  transport.writable = false;
  process.nextTick(() => {
    transport.writable = true;
    request.socket.cork();
    transport.emit('ready');
    request.socket.uncork();
  });
}
