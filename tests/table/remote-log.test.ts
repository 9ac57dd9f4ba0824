import { expect, test } from 'vitest';
import { RemoteHost } from '../../src/online/RemoteHost.ts';
import { EMPTY_STAGE, show } from '../../src/table/stage.ts';

/** The log that a table shows after attending again and again, each time with these moves stored. */
function logAfterAttending(...games) {
  const listeners = {};
  const connection = {
    on: (type, listener) => (listeners[type] = listener),
    getSnapshot: () => ({ context: { pending: null } }),
  };
  const upcoming = [];
  new RemoteHost(connection, { now: () => 0 }).connect(({ frames }) => upcoming.push(...frames));
  for (const game of games) {
    const entries = game.split(' ').map((type) => ({ type }));
    const view = { version: entries.length, frames: [{ version: entries.length, entries }] };
    listeners.status({ status: { view }, isFirst: true });
  }
  const { log } = show({ ...EMPTY_STAGE, upcoming }, upcoming.length);
  return log.map(({ type }) => type).join(' ');
}

test.each([
  ['has gone on', ['e4 e5 Nf3'], 'e4 e5 Nf3'],
  ['has lost a move', ['e4'], 'e4'],
  ['has another move in a lost one’s place', ['e4 c5'], 'e4 c5'],
  ['has lost a move and then gone on', ['e4', 'e4 c5 Nf3'], 'e4 c5 Nf3'],
])('the log follows a server that %s', (_, later, log) => {
  expect(logAfterAttending('e4 e5', ...later)).toBe(log);
});
