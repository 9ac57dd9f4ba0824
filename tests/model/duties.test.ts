import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createActor, fromPromise } from 'xstate';
import { dutiesMachine } from '../../src/server/table/machine.ts';
import { words } from '../support/games.ts';
import { endings, never, runTimedPaths } from './timed-paths.ts';

const DUTY_MS = 15_000;
const PACE_MS = 600;
const RETRY_MS = 1000;
const LOOK_MS = 10_000;

const waits = fromPromise(never);
const machine = dutiesMachine.provide({ actors: { duty: waits, advisor: waits, move: waits } });

beforeAll(() => vi.useFakeTimers());
afterAll(() => vi.useRealTimers());

function build(inspect) {
  vi.clearAllTimers();
  vi.setSystemTime(0);
  const onFailure = vi.fn();
  const actor = createActor(machine, { input: { onFailure }, inspect }).start();
  // What the table has said, and when each region may act again.
  const book = { plan: {}, version: 0, failures: 0, timerRestsUntil: 0, computerRestsUntil: 0 };
  let search;

  function plan(change) {
    book.plan = { ...book.plan, ...change };
    actor.send({ type: 'planned', plan: book.plan });
  }
  function ask() {
    Object.assign(book, { answer: undefined, computerRestsUntil: 0, version: book.version + 1 });
    plan({ computersTurn: { match: { version: book.version } } });
  }
  const failing = (child, restsUntil) =>
    child &&
    (() => {
      Object.assign(book, { failures: book.failures + 1, [restsUntil]: Date.now() + RETRY_MS });
      if (restsUntil === 'computerRestsUntil') book.answer = undefined;
      child.reject();
    });

  function stimuli() {
    const [duty, advisor, move] = words('duty advisor move').map((id) => endings(actor, id));
    return {
      pressClock: () => plan({ duty: { dueAt: Date.now() + DUTY_MS } }),
      stopClock: () => plan({ duty: undefined }),
      stored:
        duty &&
        (() => {
          plan({ duty: undefined });
          duty.resolve({});
        }),
      notStored: failing(duty, 'timerRestsUntil'),
      ask,
      visit: () => plan({}),
      leave: () => plan({ computersTurn: undefined }),
      answer: advisor && (() => advisor.resolve((book.answer = { dueAt: Date.now() + PACE_MS }))),
      crash: failing(advisor, 'computerRestsUntil'),
      refused: failing(move, 'computerRestsUntil'),
      second: () => vi.advanceTimersByTime(RETRY_MS),
      wait: () => vi.advanceTimersByTime(DUTY_MS),
      sleep: () => {
        vi.setSystemTime(Date.now() + DUTY_MS);
        vi.advanceTimersByTime(LOOK_MS);
      },
    };
  }

  function check(stimulus, path) {
    const { duty, advisor, move } = actor.getSnapshot().children;
    const isDue = (task, restsUntil) =>
      task !== undefined && Date.now() >= Math.max(task.dueAt, restsUntil);
    // A duty that is in the table's queue stays there, whatever is planned meanwhile.
    if (!book.wasMoving || stimulus === 'stored' || stimulus === 'notStored')
      expect(duty !== undefined, path).toBe(isDue(book.plan.duty, book.timerRestsUntil));
    book.wasMoving = duty !== undefined;

    const isAsked = book.plan.computersTurn !== undefined;
    expect(advisor !== undefined, path).toBe(
      isAsked && !book.answer && Date.now() >= book.computerRestsUntil,
    );
    expect(move !== undefined, path).toBe(isAsked && isDue(book.answer, 0));
    if (advisor && search && /^(?:ask|visit)$/.test(stimulus))
      expect(advisor === search, path).toBe(stimulus === 'visit');
    search = advisor;
    expect(onFailure, path).toHaveBeenCalledTimes(book.failures);
  }

  function key() {
    const { duty } = book.plan;
    return [actor.getSnapshot().value, duty && duty.dueAt <= Date.now()];
  }

  return { stimuli, check, key };
}

const START = {
  name: { en: 'a table', de: 'ein Tisch' },
  build,
  allows: words(
    'pressClock stopClock stored notStored ask visit leave answer crash refused second wait sleep',
  ),
};

test('the paths generated from the chart of a table’s duties keep its promises, and cover every state and transition', async () => {
  expect(await runTimedPaths(machine, [START])).toEqual([]);
});
