import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { limitIn } from '../../src/online/logic.ts';
import { connectionMachine } from '../../src/online/machine.ts';
import { words } from '../support/games.ts';
import { simulatedTime } from '../support/rig.ts';
import { endings, never, runTimedPaths } from './timed-paths.ts';

const LONGEST_WAIT_MS = 4000;
const granted = { ok: true, value: {} };
const failed = (code) => ({ ok: false, problem: code ? { code } : null });

/** A table as docs/protocol.md describes it, on a socket that can fail at any point. */
function build(inspect) {
  const time = simulatedTime();
  const server = { version: 0, ownVersion: 0, made: 0 };
  const player = { moves: 0, refusals: 0 };
  /** The open socket: what it was last asked, and what the server made of that. */
  let socket = null;
  const openSocket = (report) => {
    socket = { report };
    return {
      ask(name, payload) {
        Object.assign(socket, { payload, outcome: undefined });
        return never();
      },
      close: () => (socket = null),
    };
  };
  const input = { openSocket, table: 'T', token: 't', lang: 'en' };
  const connection = createActor(connectionMachine, { input, clock: time, inspect });
  connection.on('refused', ({ overtakenBy }) => {
    player.refusals++;
    player.toldOfSitOut = overtakenBy === 'sitOut';
  });
  connection.start();
  const now = () => connection.getSnapshot();
  const isAtTable = () => now().matches({ connected: 'atTable' });
  const tell = (isFirst) => socket.report({ type: 'status', status: { ...server }, isFirst });

  function arrive() {
    const isCurrent = socket.payload.version === server.version;
    if (isCurrent) Object.assign(server, { ownVersion: ++server.version, made: server.made + 1 });
    socket.outcome = isCurrent ? granted : failed('stale');
  }

  function stimuli() {
    if (now().status !== 'active') return {};
    const [attend, play] = [endings(connection, 'attend'), endings(connection, 'play')];
    const { status, pending } = now().context;
    const isUnjudged = play && !socket.outcome;
    const mayMove = status && player.moves === 0;
    return {
      open: now().matches({ connected: 'opening' }) && (() => socket.report({ type: 'opened' })),
      lose: socket && (() => socket.report({ type: 'lost' })),
      wake: () => connection.send({ type: 'wake' }),
      wait: () => time.pass(LONGEST_WAIT_MS),
      admit: attend && (() => [tell(true), attend.resolve(granted)]),
      busy: (attend || isUnjudged) && (() => (attend ?? play).resolve(failed('unavailable'))),
      turnAway: attend && !pending && (() => attend.resolve(failed('noSuchTable'))),
      move:
        mayMove &&
        (() => {
          player.moves++;
          player.movedAt = status.version;
          connection.send({ type: 'play', move: 'bet 5', version: status.version });
        }),
      arrive: isUnjudged && arrive,
      answer: play && socket.outcome && (() => play.resolve(socket.outcome)),
      refuse:
        isUnjudged &&
        (() => {
          player.missedSitOut = status.version > player.movedAt;
          play.resolve(failed('refused'));
        }),
      silence: play && (() => play.resolve(failed())),
      update: isAtTable() && status.version < server.version && (() => tell(false)),
      overtake: server.version === 0 && (() => Object.assign(server, { version: 1, satOut: true })),
    };
  }

  function check(stimulus, path) {
    // Each move is made once, or refused aloud, or still under way.
    const settled = server.made + player.refusals;
    expect(settled, path).toBeLessThanOrEqual(player.moves);
    if (!now().context.pending) assert.equal(settled, player.moves, path);
    assert.equal(player.toldOfSitOut, player.missedSitOut, path);
    if (stimulus === 'wake') expect(socket, path).not.toBeNull();
    if (socket === null && now().status === 'active')
      assert.equal(now().hasTag('delayed'), true, path);
  }

  const key = () => {
    const { value, context } = now();
    return [
      value,
      server,
      player,
      context.status,
      context.pending,
      socket?.outcome,
      context.sentWith,
    ];
  };
  return { stimuli, check, key, connection, time };
}

const START = {
  name: { en: 'one move', de: 'ein Zug' },
  build,
  allows: words(
    'open lose wake wait admit busy turnAway move arrive answer refuse silence update overtake',
  ),
};

test('on the paths generated from the connection’s chart, a move is never made twice or lost in silence', async () => {
  expect(await runTimedPaths(connectionMachine, [START])).toEqual([]);
});

test.each([
  ['attend', 'open'],
  ['play', 'open admit move'],
])('a limit on %s is waited out, and its words are kept meanwhile', (request, way) => {
  const WAIT_MS = 90_000;
  const { stimuli, connection, time } = build();
  for (const name of words(way)) stimuli()[name]();
  const problem = { code: 'tooFast', message: 'Try again in 90 s.', retryAfterMs: WAIT_MS };
  endings(connection, request).resolve({ ok: false, problem });
  const waiting = connection.getSnapshot();
  expect(limitIn(waiting.context.error)).toBe(problem.message);

  time.pass(WAIT_MS - 1);
  expect(connection.getSnapshot()).toBe(waiting);
  time.pass(LONGEST_WAIT_MS);
  expect(connection.getSnapshot().value).not.toEqual(waiting.value);
  expect(limitIn(connection.getSnapshot().context.error)).toBeUndefined();
});
