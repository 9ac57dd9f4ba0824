import { expect, test } from 'vitest';
import { transition } from 'xstate';
import { toMove } from '../../machines/core/moment.ts';
import { deal } from '../../machines/kartentreppe/rules.ts';
import { game } from '../../machines/kartentreppe/game.ts';
import { book as rules } from './kartentreppe.book.ts';

// A move either fills the discard pile or makes progress, so no path can tell in which order the
// two endings are checked. These positions begin just before the draw, where any mix is possible.

const { RuleBook } = rules;

const positions = [['2H'], ['2H', '3H']].flatMap((drawPile) =>
  [[], ['4H']].flatMap((discardPile) =>
    [0, 1].map((removedSinceShuffle) => ({ drawPile, discardPile, removedSinceShuffle })),
  ),
);

test.each(positions)('the end of a turn follows the rule book with %j', (position) => {
  const context = { ...deal('end checks', 0), ...position };
  const before = game.machine.resolveState({ value: { playing: 'drawing' }, context });
  const [after] = transition(game.machine, before, { type: 'nothing' });
  const book = new RuleBook({}, 'end checks');
  Object.assign(book, structuredClone(position), { hasProgress: position.removedSinceShuffle > 0 });
  book.endTurn();
  expect(game.observe(after, 'omniscient')).toEqual(book.seenBy('omniscient'));
  expect(toMove({ game, snapshot: after })).toBe(book.ending ? null : book.mover);
});
