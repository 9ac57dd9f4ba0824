import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { MINUTE_MS } from '../../machines/core/units.ts';
import { ThinkingQueue } from '../../src/server/ThinkingQueue.ts';

const THREADS = 2;
const USUAL_MS = 800;
const SHORTEST_MS = 40;
const QUICK_MS = 2;
const STUCK_MS = 10_000;

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const sum = (thoughts) => thoughts.reduce((total, { thoughtMs }) => total + thoughtMs, 0);
const slowest = (thoughts) => Math.max(...thoughts.map(({ replyMs }) => replyMs));

let queue;
/** The questions that have reached a thread. */
let asked;
let mostAtOnce;

beforeEach(() => {
  vi.useFakeTimers();
  asked = [];
  mostAtOnce = 0;
  let busy = 0;
  // An easy question is quick, a stuck game ignores its limit, and all others use theirs up.
  queue = new ThinkingQueue(THREADS, async ({ game, question }) => {
    asked.push(question);
    mostAtOnce = Math.max(mostAtOnce, ++busy);
    const wantedMs = question.purpose === 'easy' ? QUICK_MS : question.limitMs;
    const thoughtMs = game === 'stuck' ? STUCK_MS : wantedMs;
    await wait(thoughtMs);
    busy--;
    if (game === 'stuck') throw new Error('No answer');
    return { move: 'a move', thoughtMs };
  });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

async function ask(purpose, options = {}) {
  const { game = 'chess', isForPerson = true, limitMs = USUAL_MS } = options;
  const { signal = new AbortController().signal } = options;
  const start = performance.now();
  const thought = await queue.think({ game, question: { purpose, limitMs }, isForPerson }, signal);
  return { ...thought, replyMs: performance.now() - start };
}

/** Tables that ask again and again. The list fills with their replies. */
function tables(count, purpose, { pauseMs = 0, ...options } = {}) {
  const thoughts = [];
  async function play() {
    for (;;) {
      await ask(purpose, options).then(
        (thought) => thoughts.push(thought),
        () => undefined,
      );
      if (pauseMs > 0) await wait(pauseMs);
    }
  }
  for (let table = 0; table < count; table++) void play();
  return thoughts;
}

describe('the limit of a search', () => {
  it('is the whole of what was asked for while threads are free', () => {
    void ask('hard');
    void ask('hard', { limitMs: 5 });
    expect(asked.map(({ limitMs }) => limitMs)).toEqual([USUAL_MS, 5]);
  });

  it.each([4, 10, 30])('shrinks so that %i people get replies in the usual time', async (count) => {
    const thoughts = tables(count, 'hard', { pauseMs: 100 });
    await vi.advanceTimersByTimeAsync(5000);
    thoughts.length = 0;
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(slowest(thoughts)).toBeLessThanOrEqual(USUAL_MS + SHORTEST_MS);
    // It shrinks no further than it must: the threads stay busy.
    expect(sum(thoughts)).toBeGreaterThan(0.9 * THREADS * MINUTE_MS);
  });

  it('has a floor, which a short clock still undercuts', async () => {
    tables(200, 'hard');
    void ask('hard', { limitMs: 5 });
    await vi.advanceTimersByTimeAsync(10_000);
    const limits = new Set(asked.map(({ limitMs }) => limitMs));
    expect(limits).toEqual(new Set([USUAL_MS, SHORTEST_MS, 5]));
  });
});

describe('the shares of the threads', () => {
  it('lets a quick question pass the searches that wait and those that run', async () => {
    tables(30, 'hard');
    const easy = tables(1, 'easy', { pauseMs: 333 });
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(slowest(easy)).toBe(QUICK_MS);
    expect(mostAtOnce).toBe(THREADS + 1);
  });

  it('lets it wait for one short search at most where several kinds fill every thread', async () => {
    for (const level of ['expert', 'master', 'hard']) tables(20, level);
    await vi.advanceTimersByTimeAsync(5000);
    const easy = tables(1, 'easy', { pauseMs: 333 });
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(slowest(easy)).toBeLessThanOrEqual(SHORTEST_MS + QUICK_MS);
    expect(mostAtOnce).toBe(THREADS + 1);
  });

  it('gives tables of computers a small share beside people, however long they had none', async () => {
    const people = tables(30, 'hard');
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    people.length = 0;
    const computers = tables(55, 'hard', { isForPerson: false });
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(computers.length).toBeGreaterThan(55);
    expect(sum(computers) / sum(people)).toBeCloseTo(0.1, 1);
  });

  it('gives them what a person leaves, who neither waits nor gets a shorter search', async () => {
    const computers = tables(55, 'hard', { isForPerson: false });
    await vi.advanceTimersByTimeAsync(5000);
    const person = tables(1, 'hard', { pauseMs: 3000 });
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(new Set(person.map(({ thoughtMs }) => thoughtMs))).toEqual(new Set([USUAL_MS]));
    expect(slowest(person)).toBe(USUAL_MS);
    expect(sum(computers)).toBeGreaterThan(1.5 * MINUTE_MS);
  });

  it('keeps the spare thread from an advisor that has ignored its limit', async () => {
    for (const level of ['easy', 'medium', 'hard']) {
      tables(3, level, { game: 'stuck', pauseMs: 1000 });
    }
    await vi.advanceTimersByTimeAsync(STUCK_MS);
    const easy = tables(1, 'easy', { pauseMs: 333 });
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(slowest(easy)).toBe(QUICK_MS);
  });
});

describe('a withdrawn job', () => {
  it('is rejected at once, and never asked if it was waiting', async () => {
    const moot = new AbortController();
    const jobs = Array.from({ length: 5 }, () => ask('hard', moot));
    moot.abort();
    const outcomes = await Promise.allSettled([...jobs, ask('hard', moot)]);
    expect(new Set(outcomes.map(({ status }) => status))).toEqual(new Set(['rejected']));
    await vi.runAllTimersAsync();
    expect(asked).toHaveLength(THREADS);
  });

  it('holds its thread until it has stopped', async () => {
    const moot = new AbortController();
    const jobs = [ask('hard', moot), ask('hard', moot)];
    moot.abort();
    await Promise.allSettled(jobs);
    void ask('hard');
    expect(asked).toHaveLength(THREADS);
    await vi.runAllTimersAsync();
    expect(asked).toHaveLength(THREADS + 1);
  });
});

it('rejects what waits when it closes, and what comes later', async () => {
  const [, , waiting] = [ask('hard'), ask('hard'), ask('hard')];
  queue.close();
  await expect(waiting).rejects.toThrow('closing');
  await expect(ask('easy')).rejects.toThrow('closing');
});
