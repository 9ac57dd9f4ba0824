import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { check } from '../../src/library/check.ts';
import { pips } from './games.ts';

// Only V8's own timer ends these, so each waits for seconds of real time.

/** Blocks the thread as an endless loop does, without using a core. */
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

test('outlasts a game that never returns', async () => {
  const awaited = ({ context }) => {
    if (context.turns === 2) hang();
    return [context.mover];
  };
  const { faults } = await check(pips({ awaited }));
  expect(faults).toMatchObject([
    { message: expect.stringMatching(/hangs: awaited does not return/) },
  ]);
  expect(faults[0].save.moves).toHaveLength(2);
});

test('outlasts a chart that hangs before it starts', async () => {
  const { config, implementations } = pips().machine;
  const machine = createMachine({ ...config, context: hang }, implementations);
  const { faults } = await check({ ...pips(), machine });
  expect(faults[0].message).toMatch(/in its first state, does not return/);
});

test('outlasts a model that loops for ever', async () => {
  const setup = () => {
    for (;;);
  };
  await expect(check(pips({ model: { setup } }))).rejects.toThrow('model.setup does not return');
});
