import { expect, test } from 'vitest';
import { questionFor } from '../../machines/core/advisor.ts';
import { DECK } from '../../machines/core/cards.ts';
import { generatorFor, pick } from '../../machines/core/random.ts';
import { make } from '../../machines/kartentreppe/advice/habits.ts';
import { NO_CARD, pack, Playout } from '../../machines/kartentreppe/advice/Playout.ts';
import { reasonsFor } from '../../machines/kartentreppe/advice/reasons.ts';
import { dealerFor } from '../../machines/kartentreppe/advice/sample.ts';
import { choiceOf, search } from '../../machines/kartentreppe/advice/search.ts';
import advisor from '../../machines/kartentreppe/advisor.ts';
import { possiblePosition, unseenCards } from '../../machines/kartentreppe/sample.ts';
import { words } from '../../machines/kartentreppe/messages/words.ts';
import { reasonsOf } from '../../src/text/game-words.ts';
import { matchOf, playRandomly, saveOf, seenIn } from '../support/games.ts';
import { anySeed, forAll } from '../support/properties.ts';
import { dealing } from '../support/kartentreppe.ts';

const advise = (match, purpose) =>
  advisor.advise(questionFor(match.state, match.toMove, purpose, 'test'));
const fromSeed = (seed) => matchOf(saveOf('kartentreppe', {}, [], seed));

/** A hint from a hundredth of the usual playouts. Its reasons must be as true. */
function quickHint(match) {
  const { seen, log, seat, legal } = questionFor(match.state, match.toMove, 'hint', 'test');
  const [best, ...others] = search(seen, log, seat, legal, 'test', { playouts: 600, rounds: 1 });
  return { move: best.move.text, reasons: reasonsFor(seen, seat, best, others) };
}

function prepared(position) {
  const game = dealing({ drawPile: DECK.slice(26, 38).join(' '), ...position });
  return matchOf(saveOf('kartentreppe'), game);
}

test.each(['easy', 'medium', 'hard'])(
  'exchanging the cards hidden from a %s player does not change its move',
  (level) => {
    const exchanged = DECK.with(5, DECK[40])
      .with(40, DECK[5])
      .with(10, DECK[25])
      .with(25, DECK[10]);
    const [first, second] = [DECK, exchanged].map((deck) =>
      advise(matchOf(saveOf('kartentreppe', { deck })), level),
    );
    expect(second).toEqual(first);
  },
);

test('a hard player searches less under a short limit, and as ever under a long one', () => {
  const match = fromSeed('limits');
  const question = questionFor(match.state, match.toMove, 'hard', 'test');
  const within = (limitMs) => advisor.advise({ ...question, limitMs });
  const unhurried = within(800);
  expect(unhurried).toEqual(advisor.advise(question));
  expect(within(10).values).not.toEqual(unhurried.values);
  // With no time at all, every move is still played out.
  const { move, values } = within(0);
  expect(question.legal.map(({ text }) => text)).toContain(move);
  expect(Object.values(values).filter(Number.isFinite)).toHaveLength(question.legal.length);
});

/** Of the mover's hand, and of all that lies open. */
function summaryOf(table) {
  return {
    mover: table.mover,
    hand: Array.from({ length: table.handSize }, (_, place) => table.held(place)),
    open: [0, 1, 2, 3, 4].map((column) => [table.height(column), table.open(column)]),
    scores: [table.score(0), table.score(1)],
    piles: [table.drawSize, table.discardSize, table.hasProgress],
    mayDestroy: table.canDestroy,
  };
}

test('the search’s rules take the same positions as the chart, move for move', () => {
  const endings = new Set();
  forAll(25, anySeed, (seed) => {
    const match = fromSeed(seed);
    const setUp = () => new Playout(generatorFor(seed)).setUp(match.snapshot.context, true);
    let table = setUp();
    while (match.toMove !== null) {
      const { hands, staircase, scores, drawPile, discardPile, removedSinceShuffle, reshuffles } =
        match.snapshot.context;
      const legal = match.legal();
      expect([table.isOver, summaryOf(table)]).toEqual([
        false,
        {
          mover: match.toMove,
          hand: hands[match.toMove].map(pack),
          open: staircase.map((cards) => [
            cards.length,
            cards.length > 0 ? pack(cards.at(-1)) : NO_CARD,
          ]),
          scores,
          piles: [drawPile.length, discardPile.length, removedSinceShuffle > 0],
          mayDestroy: legal.some(({ type }) => type === 'destroy'),
        },
      ]);
      // Most games are dawdled through, so that they reshuffle and stall.
      const dawdles = seed.length % 2 === 0 && match.moves.length % 40 > 0;
      const move = pick(
        legal.filter(({ type }) => !dawdles || type === 'discard'),
        `${seed} ${match.moves.length}`,
      );
      make(table, choiceOf(move, seenIn(match)));
      match.play(move.text);
      if (match.snapshot.context.reshuffles.length === reshuffles.length) continue;
      // The two shuffle differently, but the same cards.
      const shuffled = match.snapshot.context.drawPile;
      expect([table.drawSize, table.cellsOf(shuffled).length]).toEqual([
        shuffled.length,
        shuffled.length,
      ]);
      table = setUp();
      endings.add('reshuffle');
    }
    expect([table.isOver, table.score(0), table.score(1)]).toEqual([
      true,
      ...match.snapshot.context.scores,
    ]);
    endings.add(match.snapshot.context.ending);
  });
  expect(endings).toEqual(new Set(['reshuffle', 'staircaseCleared', 'noProgress']));
});

test('a possible deal agrees with all that was seen, reshuffles included', () => {
  let reshuffles = 0;
  forAll(8, anySeed, (seed) => {
    const visit = (match) => {
      if (match.toMove === null) return;
      const seen = seenIn(match);
      const { context } = match.snapshot;
      const sample = possiblePosition(seen, unseenCards(seen), match.toMove);
      const sizes = ({ hands, staircase, drawPile }) =>
        [...hands, ...staircase, drawPile].map(({ length }) => length);
      const cards = ({ hands, staircase, drawPile }) =>
        new Set([hands, staircase, drawPile].flat(2));
      expect([sizes(sample), cards(sample)]).toEqual([sizes(context), cards(context)]);
      expect(seen.reshuffles.at(-1) ?? DECK).toEqual(expect.arrayContaining(sample.drawPile));
      expect(
        sample.staircase.flat().filter((card) => seen.reshuffles.flat().includes(card)),
      ).toEqual([]);
      const real = new Playout(null).setUp(context, !seen.hasDestroyed);
      expect(summaryOf(dealerFor(seen, match.toMove, generatorFor(seed))())).toEqual(
        summaryOf(real),
      );
    };
    reshuffles += playRandomly(fromSeed(seed), seed, { visit }).snapshot.context.reshuffles.length;
  });
  expect(reshuffles).toBeGreaterThan(0);
});

test('medium takes the most points now, else discards its lowest card', () => {
  const position = { staircase: ['QH', '2C'], scores: [30, 0] };
  expect(advise(prepared({ ...position, hands: ['3H KC', '4D'] }), 'medium').move).toBe(
    'combine KC 2',
  );
  expect(advise(prepared({ ...position, hands: ['KD 3D 9D', '4D'] }), 'medium').move).toBe(
    'discard 3D',
  );
});

test('hard pays for the destroy that makes its win certain', () => {
  const match = prepared({ hands: ['2H 3D', 'KD 4D'], staircase: ['3H', 'KC'], scores: [10, 8] });
  const { move, values } = advise(match, 'hard');
  expect([move, values[move]]).toEqual(['destroy 2', 1]);
});

test.each([
  [
    { hands: ['QH 3D', '4D 5D'], staircase: ['KH'], scores: [0, 30] },
    ['Takes 35 points.', 'Ends the game while you lead.'],
  ],
  [
    { hands: ['2H 3D', '4D 5D'], staircase: ['KS'], scores: [30, 20] },
    ['Ends the game while you lead.'],
  ],
  [
    { hands: ['2H 3D', '4D 5D'], staircase: ['KS', 'QS'], scores: [0, 20] },
    ['No card in your hand fits.'],
  ],
])('a hint says why: %j', (position, expected) => {
  expect(reasonsOf(words.en, quickHint(prepared(position))).slice(0, expected.length)).toEqual(
    expected,
  );
});

test('every reason that a hint gives is borne out by making the move', () => {
  const kinds = new Set();
  for (const seed of ['a', 'b', 'c']) {
    const match = fromSeed(seed);
    while (match.toMove !== null) {
      const seat = match.toMove;
      const before = match.snapshot.context;
      const couldCombine = match.legal().some(({ type }) => type === 'combine');
      const { move, reasons } = quickHint(match);
      match.play(move);
      const { scores, hands, staircase } = match.snapshot.context;
      const openOf = (columns) => columns.flatMap((cards) => cards.slice(-1));
      const truths = {
        takes: ({ points }) => scores[seat] - before.scores[seat] === points,
        endsInLead: () => match.toMove === null && scores[seat] > scores[1 - seat],
        nothingFits: () => !couldCombine,
        playsOnBehind: () => match.toMove !== null && scores[seat] < scores[1 - seat],
        denies: ({ card }) =>
          openOf(before.staircase).includes(card) && !staircase.flat().includes(card),
        keeps: ({ card }) => hands[seat].includes(card),
        turnsNothingUp: () =>
          openOf(staircase).every((card) => openOf(before.staircase).includes(card)),
      };
      expect(reasons.length).toBeGreaterThan(0);
      expect(reasons.filter((reason) => truths[reason.type]?.(reason) === false)).toEqual([]);
      for (const { type } of reasons) kinds.add(type);
    }
  }
  expect(kinds.size).toBeGreaterThan(4);
});

test('in a match’s second game, hard plays for the total', () => {
  const position = { hands: ['2H 3D', '4D 5D'], staircase: ['KS'], scores: [10, 30] };
  const { move, values } = advise(
    prepared({ ...position, match: { game: 2, carried: [90, 60] } }),
    'hard',
  );
  expect([move, values[move]]).toEqual(['destroy 1', 1]);
});
