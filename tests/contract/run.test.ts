import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { can, forPlay, started } from '../../machines/core/run.ts';

test.each([
  ['leaves it to its parent', { go: { guard: () => false, target: 'inner' } }, {}, true],
  ['forbids it', { go: undefined }, {}, false],
  ['forbids all events', { '*': undefined }, {}, false],
  ['takes all events, and its parent does not', { '*': 'inner' }, { guard: () => false }, true],
])('an event where a state %s', (_, on, parents, isTaken) => {
  const machine = createMachine({
    initial: 'inner',
    states: { inner: { on } },
    on: { go: { target: '.inner', ...parents } },
  });
  expect(can(started(forPlay(machine)), { type: 'go' })).toBe(isTaken);
});
