import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { fail, ok } from '../../machines/core/result.ts';
import { RemoteHost } from '../../src/online/RemoteHost.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { olderLogOf } from '../../src/table/view.ts';
import { words } from '../support/games.ts';
import { simulatedTime } from '../support/rig.ts';

const TAIL_MOVES = 3;

/** A move is a word, and each of its letters is an entry. A dash logs nothing. */
const entriesOf = (text) => (text.match(/\w/g) ?? []).map((type) => ({ type }));

/** A first view of these moves, cut as docs/protocol.md says. */
function viewOf(game, { frame, ...fields } = {}) {
  const moves = words(game);
  const version = moves.length;
  const since = Math.max(0, version - TAIL_MOVES);
  const byMove = moves.slice(since).map(entriesOf);
  const tail = since > 0 ? { since, sizes: byMove.map(({ length }) => length) } : undefined;
  const frames = [{ by: null, viewer: 0, version, entries: byMove.flat(), tail, ...frame }];
  const rest = { seats: [0], awaited: [], players: [], legal: [], standing: null, cover: null };
  return { type: 'update', version, frames, ...rest, ...fields };
}

/** A table on a socket whose server is the test. */
function attending(game, fields) {
  const [listeners, requests] = [{}, []];
  const ask = (_, { before }) => new Promise((resolve) => requests.push({ before, resolve }));
  const connection = {
    on: (type, listener) => (listeners[type] = listener),
    getSnapshot: () => ({ context: { pending: null, socket: { ask } } }),
  };
  const time = simulatedTime();
  const { connect } = new RemoteHost(connection, time);
  const tell = (view, isFirst) => listeners.status({ status: { view }, isFirst });
  tell(viewOf(game, fields), true);
  const table = createActor(tableMachine, { input: { connect, time }, clock: time }).start();
  async function answer(outcome) {
    requests.shift().resolve(outcome);
    await new Promise(setImmediate);
  }
  return {
    time,
    answer,
    attend: (...view) => tell(viewOf(...view), true),
    update: (...view) => tell(viewOf(...view), false),
    askOlder: () => table.send({ type: 'askOlder' }),
    page: (text, since) => answer(ok({ entries: entriesOf(text), since })),
    asked: () => requests.map(({ before }) => before),
    older: () => olderLogOf(table.getSnapshot()),
    log() {
      const { log, logSince } = table.getSnapshot().context;
      return (logSince > 0 ? '…' : '') + log.map(({ type }) => type).join('');
    },
  };
}

test.each([
  ['has gone on', ['a b c'], 'abc'],
  ['has gone on until it cuts the log', ['a b c d'], 'abcd'],
  ['has lost a move', ['a'], 'a'],
  ['has another move in a lost one’s place', ['a x'], 'ax'],
  ['has lost a move and then gone on', ['a', 'a x c'], 'axc'],
])('the log follows a server that %s', (_, later, log) => {
  const table = attending('a b');
  for (const game of later) table.attend(game);
  expect(table.log()).toBe(log);
});

const LONG = 'a b c d ee f';
const OVER = { standing: { scores: [1], ranks: [1], winner: null } };
const COVERED = { cover: { isCovered: true, seat: 1, log: [], isLogCut: true, recap: 0 } };

test('pages come one at a time, and only on request', async () => {
  const table = attending(LONG);
  expect([table.log(), table.older(), table.asked()]).toEqual(['…deef', 'idle', []]);
  table.askOlder();
  table.askOlder();
  expect([table.older(), table.asked()]).toEqual(['loading', [3]]);
  await table.page('bc', 1);
  table.askOlder();
  expect([table.log(), table.asked()]).toEqual(['…bcdeef', [1]]);
  await table.page('a', 0);
  table.askOlder();
  expect([table.log(), table.older(), table.asked()]).toEqual(['abcdeef', null, []]);
});

test.each([
  ['nothing has happened', [LONG], 'abcdeef'],
  ['the game has gone on', [`${LONG} gg -`], 'abcdeefgg'],
  ['no move overlaps', [`${LONG} g h i`], '…ghi'],
  ['a move is lost', ['a b c d ee'], '…cdee'],
  ['a lost move is replaced', ['a b c d ee x g'], '…eexg'],
  ['most moves are lost', ['a b'], 'ab'],
  ['the secrets may be out', [`${LONG} g`, OVER], '…eefg'],
  ['another seat reads', [LONG, { frame: { viewer: 1 } }], '…deef'],
  ['a screen with secrets is covered', [LONG, COVERED], '…deef'],
])('the older log after a reconnect where %s', async (_, view, log) => {
  const table = attending(LONG);
  table.askOlder();
  await table.page('abc', 0);
  table.attend(...view);
  expect([table.log(), table.asked()]).toEqual([log, []]);
});

test('a page for the reader before is dropped, though it would fit', async () => {
  const table = attending(LONG);
  table.askOlder();
  table.update(LONG, { frame: { viewer: 1, replacesLog: true } });
  table.askOlder();
  await table.page('aSECRETbc', 0);
  expect([table.log(), table.older()]).toEqual(['…deef', 'loading']);
  await table.page('abc', 0);
  expect(table.log()).toBe('abcdeef');
});

test('under the cover a page is dropped, and none is asked for', async () => {
  const table = attending(LONG);
  table.askOlder();
  table.update(LONG, { ...COVERED, frames: [] });
  await table.page('aSECRETbc', 0);
  table.askOlder();
  expect([table.log(), table.asked()]).toEqual(['…deef', []]);
});

test('a limit is waited out, and a failure lasts until the server is back', async () => {
  const table = attending(LONG);
  table.askOlder();
  await table.answer(fail({ code: 'tooFast', retryAfterMs: 500 }));
  expect([table.older(), table.asked()]).toEqual(['loading', []]);
  table.time.pass(500);
  await table.answer(fail(null));
  expect(table.older()).toBe('failed');
  table.attend(LONG);
  expect(table.older()).toBe('idle');
});
