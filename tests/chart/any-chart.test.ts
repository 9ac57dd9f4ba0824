import { and, createMachine, not, or } from 'xstate';
import { expect, test } from 'vitest';
import { filesOf } from '../../src/build/chart-files.ts';
import { layOut } from '../../src/build/diagrams.ts';
import { createMatch } from '../../src/library/index.ts';
import thirtyOne from '../../src/starter/game.ts';

const minified = (guard) => Object.defineProperty(guard, 'name', { value: 't' });

// What XState allows an author, and none of our own charts does.

const isLucky = () => true;
const region = { initial: 'off', states: { off: {}, on: {} } };

const machine = createMachine({
  id: 'odd',
  initial: 'root',
  on: { resign: '.over', wave: { actions: 'wave' } },
  states: {
    root: {
      on: {
        both: { target: ['lamps.left.on', 'lamps.right.on'] },
        knock: {
          guard: minified(and(['isMover', minified(not('hasKnocked')), minified(or(['a', 'b']))])),
          target: 'over',
        },
        roll: { guard: isLucky, target: 'over' },
        bid: { guard: { type: 'isAbove', params: 3 }, target: 'over' },
      },
    },
    lamps: {
      type: 'parallel',
      states: { left: region, right: region },
      on: { again: '#odd' },
      onDone: 'over',
    },
    over: { type: 'final' },
  },
});

test('the diagram has an arrow for each target, the root’s own, and every kind of guard', async () => {
  const { arrows, states } = await layOut(machine);
  const drawn = arrows.filter(({ label, points }) => label && points.length > 1);
  expect(drawn.map(({ label }) => label.lines.join(' ')).toSorted()).toEqual([
    'again',
    'bid [isAbove]',
    'both',
    'both',
    'done lamps',
    'knock [isMover and not hasKnocked and (a or b)]',
    'resign',
    'roll [isLucky]',
    'wave',
  ]);
  expect(states.map(({ name }) => name)).toContain('any state');
  expect((await filesOf(machine)).mermaid).toMatch(/"any state" as s_\n[^]*s_ --> s_over: resign/);
});

test('of several guards, a refusal names the one that said no', () => {
  const setup = { players: [{ name: 'Ann' }, { name: 'Ben' }] };
  const deals = ['a', 'b', 'c', 'd'].map((seed) => createMatch(thirtyOne, { seed, setup }));
  const poor = deals.find((match) => !match.legal(0).includes('knock'));
  expect(poor.play(0, 'knock').problem.message).toBe('You need 21 to knock.');
});
