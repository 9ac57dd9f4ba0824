import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { legalMoves } from '../../machines/core/moves.ts';
import { sharedTableMachine } from '../../src/server/table/machine.ts';
import { playFor } from '../../src/server/table/moves.ts';
import { firstState, withRecord } from '../../src/server/table/state.ts';
import { listener, seatedTable } from '../server/table-rig.ts';
import { games, PAIR, words } from '../support/games.ts';
import { gapsIn } from './coverage.ts';
import { endings, generateTimedPaths, never, walkTimed } from './timed-paths.ts';

const COMPUTER = { name: 'Computer', bot: 'easy' };
const MINUTE_MS = 60_000;
const GRACE_MS = 500;

const waits = fromPromise(never);
const machine = sharedTableMachine.provide({
  actors: { load: waits, append: waits, read: waits, advisor: waits },
});

beforeAll(() => vi.useFakeTimers());
afterAll(() => vi.useRealTimers());

function firstMoveIn({ match }) {
  const [seat] = match.game.awaited(match.snapshot);
  return { seat, move: legalMoves(match, { seats: [seat] })[0]?.text ?? 'none' };
}

/** The database is a list of states, one after each record. */
function build(setup, inspect) {
  vi.clearAllTimers();
  vi.setSystemTime(0);
  const stored = [{ state: firstState('T', games.chess, seatedTable(games.chess, setup), 0) }];
  const log = { warn() {}, error() {} };
  const input = { id: 'T', services: { log, onAttendance() {} } };
  const table = createActor(machine, { input, inspect }).start();
  const now = () => table.getSnapshot();
  const requests = [];
  let [client, mostStored, hasFailed] = [undefined, 0, false];

  const latest = () => stored.at(-1).state;
  function append(record, course) {
    // Each record has a time of its own, by which a lost one is known.
    vi.setSystemTime(Date.now() + 1);
    stored.push(withRecord(latest(), record, Date.now(), course));
    mostStored = Math.max(mostStored, latest().match.version);
  }
  function request(decide) {
    const answers = [];
    const note = (answer) => answers.push(answer);
    requests.push({ answers, decide });
    table.send({ type: 'task', task: { at: Date.now(), decide, resolve: note, reject: note } });
  }
  const play = (text) => () => {
    const known = now().context.state;
    const { seat, move } = firstMoveIn(known);
    const fields = {
      move: text ?? move,
      version: known.match.version,
      receivedAt: Date.now(),
      lagMs: 0,
    };
    request((situation) => playFor(situation, [seat], fields));
  };

  function stimuli() {
    const { status, context } = now();
    if (status !== 'active') return {};
    const { state, work, queue } = context;
    const [load, write, read, advisor] = words('load append read advisor').map((id) =>
      endings(table, id),
    );
    const isKept = () => stored[state.end.length - 1]?.state.end.at === state.end.at;
    const mayAsk = queue.length === 0;
    const mayPlay = mayAsk && state && !load && !latest().match.snapshot.context.ending;
    return {
      attend:
        mayAsk &&
        !client &&
        (() => {
          client = listener(null);
          const { attendee } = client;
          request(() => ({ admits: attendee, answer: {} }));
        }),
      leave:
        client?.attendee.isAttending &&
        (() => {
          table.send({ type: 'left', attendee: client.attendee });
          client = undefined;
        }),
      look: mayAsk && (() => request(() => ({ answer: {} }))),
      move: mayPlay && play(),
      nonsense: mayPlay && play('nonsense'),
      elsewhere: () => table.send({ type: 'elsewhere', seats: [0] }),
      evict: () => table.send({ type: 'evict' }),
      otherWrites:
        state &&
        stored.length < state.end.length + 2 &&
        stored.length < 4 &&
        (() => append({ type: 'moved', moves: [firstMoveIn(latest()).move] })),
      lose: stored.length > 1 && (() => stored.pop()),
      second: () => vi.advanceTimersByTime(1000),
      minute: () => vi.advanceTimersByTime(MINUTE_MS + GRACE_MS),
      loaded: load && (() => load.resolve(latest())),
      written:
        write &&
        (() => {
          if (!isKept() || stored.length > state.end.length) return write.resolve({});
          append(work.decision.record, work.decision.course);
          return write.resolve({ change: stored.at(-1) });
        }),
      found:
        read &&
        (() => {
          const [change, later] = stored.slice(state.end.length);
          read.resolve(isKept() ? { change, hasMore: later !== undefined } : { isLost: true });
        }),
      fails: (load ?? write ?? read)?.reject,
      answer:
        advisor &&
        (() =>
          advisor.resolve({ move: firstMoveIn(state).move, spentMs: 0, dueAt: Date.now() + 600 })),
      crash: advisor?.reject,
    };
  }

  /** The promises of a shared table, stated a second time. */
  function check(stimulus, path) {
    const { value, context, status } = now();
    const tasks = value.open?.tasks;
    const isAtRest = tasks === 'idle' || tasks === 'waiting' || status === 'done';
    for (const { answers } of requests)
      expect(answers.length, path).toBeOneOf(isAtRest ? [1] : [0, 1]);
    // Nobody hears of a move that is not stored, and whoever attends hears of each that is known.
    const versions = [
      ...(client?.heard ?? []),
      ...requests.flatMap(({ answers }) => answers),
    ].flatMap(({ version }) => version ?? []);
    expect(Math.max(0, ...versions), path).toBeLessThanOrEqual(mostStored);
    if (client?.attendee.isAttending)
      expect(client.status().version, path).toBe(context.state.match.version);
    if (stimulus === 'fails') hasFailed = true;
    if (!tasks) return;

    const { match, movedAt } = context.state;
    const [seat] = match.game.awaited(match.snapshot);
    const isComputers = match.setup.players[seat]?.bot !== undefined;
    const isWanted = context.attendees.length > 0 || match.setup.players.some(({ bot }) => !bot);
    if (value.open.computer !== 'failed')
      expect(value.open.computer === 'thinking', path).toBe(
        isComputers && isWanted && !context.answer,
      );
    if (isAtRest && !hasFailed && match.clocks && movedAt && seat !== undefined && !isComputers)
      expect(Date.now() - movedAt, path).toBeLessThan(match.clocks[seat] + GRACE_MS);
  }

  function key() {
    const { value, context } = now();
    const { state, work, queue, attendees, answer } = context;
    const version = state?.match.version ?? 0;
    const isBusy = /appending|reading/.test(value.open?.tasks);
    return [
      value,
      Math.min(version, 2),
      state?.room.value,
      stored.length - (state?.end.length ?? 0),
      stored[state?.end.length - 1]?.state.end.at === state?.end.at,
      isBusy && [work.isDuty, Object.keys(work.decision ?? {})],
      [queue.length, attendees.length, answer !== undefined],
    ];
  }

  return { stimuli, check, key };
}

const start = (name, setup, allows) => ({
  name,
  build: (inspect) => build(setup, inspect),
  allows: words(`loaded written found ${allows}`),
});

const STARTS = [
  start('a visitor', {}, 'attend leave move'),
  start('a failing database', {}, 'move nonsense fails evict'),
  start('another server', {}, 'move otherWrites'),
  start('a failover', {}, 'attend otherWrites lose'),
  start('a clock', { clock: { minutes: 1 } }, 'move minute fails evict elsewhere'),
  start('a computer', { players: [PAIR[0], COMPUTER] }, 'move answer crash second'),
  start('two computers', { players: [COMPUTER, COMPUTER] }, 'attend leave look otherWrites'),
];

test('the paths generated from a shared table’s chart keep its promises, and cover every state and transition', () => {
  const paths = STARTS.flatMap((each) => generateTimedPaths(each).map((path) => [each, path]));
  const steps = paths.flatMap(([each, path]) => walkTimed(machine, each, path));
  expect(gapsIn(machine, steps, paths.length)).toEqual([]);
});
