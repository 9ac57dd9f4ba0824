import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { offerAfter } from '../../src/defaults/picker/offer.ts';
import {
  includes,
  reached,
  routesTo,
  withoutStep,
  withStep,
} from '../../src/defaults/picker/steps.ts';
import { positions } from './positions.ts';

const legal = (moves) => moves.map((move) => ({ ...move, seat: 0, text: JSON.stringify(move) }));

/** Taps the type where it has a button, then each value, which has to be on offer. */
function tapThrough(routes, route) {
  const type = includes(offerAfter(routes, []).types, route.type) ? [route.type] : [];
  return route.fields.flat().reduce((steps, step) => {
    const offered = offerAfter(routes, steps).questions.flatMap((question) => question.steps);
    expect(offered).toContainEqual(step);
    expect(includes(steps, step)).toBe(false);
    return withStep(routes, steps, step);
  }, type);
}

test('every move is reached on the buttons on offer, whatever its fields are', () => {
  const small = fc.integer({ min: 0, max: 3 });
  const move = fc.oneof(
    fc.constant({ type: 'pass' }),
    fc.record({ type: fc.constant('bid'), amount: fc.option(small), isBlind: fc.boolean() }),
    fc.record({ type: fc.constant('keep'), dice: fc.array(small, { maxLength: 3 }), to: small }),
    fc.record({ type: fc.constant('lay'), dice: fc.subarray([0, 1, 2, 3]) }),
    fc.record({ type: fc.constant('go'), to: fc.record({ row: small, column: small }) }),
  );
  const moves = fc.uniqueArray(move, { minLength: 1, maxLength: 25, selector: JSON.stringify });
  fc.assert(
    fc.property(moves, (some) => {
      const routes = routesTo(legal(some));
      for (const route of routes) {
        expect(reached(routes, tapThrough(routes, route))).toBe(route.move);
      }
    }),
  );
});

test('286 ways to pass are 13 cards, taken and put back in any order', () => {
  const routes = routesTo(positions.passing.legal);
  const [{ steps: cards }] = offerAfter(routes, []).questions;
  expect([routes.length, cards.length]).toEqual([286, 13]);

  const three = [cards[9], cards[0], cards[4]];
  expect(reached(routes, three.slice(0, 2))).toBeUndefined();
  expect(reached(routes, three).text).toBe('pass 2C 3D QS');
  expect(withoutStep(routes, three, cards[0])).toEqual([cards[9], cards[4]]);
  expect(withStep(routes, three, cards[1])).toEqual([cards[9], cards[0], cards[1]]);
});

test('nothing is chosen before the first tap, even where there is only one move', () => {
  expect(reached(routesTo(legal([{ type: 'roll' }])), [])).toBeUndefined();
});
