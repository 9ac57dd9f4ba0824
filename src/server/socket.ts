import type { Socket } from 'socket.io';
import type { Status } from '../online/protocol.ts';
import { MAX_BACKLOG_BYTES } from './limits.ts';

// A client's WebSocket, below the level of requests and updates.

type RawSocket = Socket['conn'];

/** Reports each round trip of the heartbeat. A pong that nobody has asked for measures nothing. */
export function timeHeartbeat(socket: RawSocket, onRoundTrip: (ms: number) => void): void {
  let pingedAt: number | undefined;
  socket.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') pingedAt = performance.now();
  });
  socket.on('heartbeat', () => {
    if (pingedAt !== undefined) onRoundTrip(performance.now() - pingedAt);
    pingedAt = undefined;
  });
}

export function closeIfUnread(socket: RawSocket): void {
  let backlog = 0;
  socket.on('flush', () => (backlog = 0));
  socket.on('packetCreate', ({ data }: { data?: unknown }) => {
    if (backlog > MAX_BACKLOG_BYTES) process.nextTick(() => socket.close(true));
    if (typeof data === 'string') backlog += data.length;
  });
}

/** In Socket.IO's protocol, a packet that begins with this is an event. */
const EVENT = 2;

let latest: { readonly status: Status; readonly packet: string } | undefined;

/** As `emit`, which would search a status for binary data, and write it out anew for each spectator. */
export function sendUpdate(socket: RawSocket, status: Status): void {
  if (latest?.status !== status)
    latest = { status, packet: EVENT + JSON.stringify(['update', status]) };
  socket.write(latest.packet);
}

/** Holds packets back until the end of this tick, so that a mover's update and answer cost one system call. */
export function writeTogether({ transport, request }: RawSocket): void {
  if (!transport.writable) return;
  transport.writable = false;
  process.nextTick(() => {
    transport.writable = true;
    request.socket.cork();
    transport.emit('ready');
    request.socket.uncork();
  });
}
