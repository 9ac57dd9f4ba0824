import { expect, test } from 'vitest';
import { questionFor } from '../../machines/core/advisor.ts';
import { DECK } from '../../machines/core/cards.ts';
import { Match } from '../../machines/core/match.ts';
import { seedRandom } from '../../machines/core/random.ts';
import { advance } from '../../machines/kartentreppe/advice/playout.ts';
import { samplePosition, unseenCards } from '../../machines/kartentreppe/advice/sample.ts';
import { advisor } from '../../machines/kartentreppe/advisor.ts';
import { PAIR, anySeed, forAll, matchOf, playRandomly, saveOf, seenIn } from '../support/games.ts';
import { dealing } from '../support/kartentreppe.ts';

const advise = (match, purpose) => advisor.advise(questionFor(match, match.toMove, purpose));
const fromSeed = (seed) => matchOf(saveOf('kartentreppe', {}, [], seed));

function prepared(position) {
  const match = new Match(dealing({ drawPile: DECK.slice(26, 38).join(' '), ...position }));
  match.start('', { players: PAIR, first: 0 });
  match.reveal();
  return match;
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

test('the playouts take the same course as the chart', () => {
  forAll(60, anySeed, (seed) => {
    let before;
    const visit = ({ game, snapshot, moves, toMove }) => {
      const next = before && advance(before, game.parseMove(moves.at(-1)).value);
      const phase = toMove === null ? 'over' : snapshot.value.playing.turn;
      expect(next ?? { position: snapshot.context, phase }).toEqual({
        position: snapshot.context,
        phase,
      });
      before = snapshot.context;
    };
    playRandomly(fromSeed(seed), seed, { visit });
  });
});

test('a sampled deal agrees with all that was seen, reshuffles included', () => {
  let reshuffles = 0;
  forAll(60, anySeed, (seed) => {
    const visit = (match) => {
      if (match.toMove === null) return;
      const seen = seenIn(match);
      const { context } = match.snapshot;
      const sample = samplePosition(seen, unseenCards(seen), match.toMove, seedRandom(seed));
      const sizes = ({ hands, staircase, drawPile }) =>
        [...hands, ...staircase, drawPile].map(({ length }) => length);
      const cards = ({ hands, staircase, drawPile }) =>
        new Set([hands, staircase, drawPile].flat(2));
      expect([sizes(sample), cards(sample)]).toEqual([sizes(context), cards(context)]);
      expect(seen.reshuffles.at(-1) ?? DECK).toEqual(expect.arrayContaining(sample.drawPile));
      expect(
        sample.staircase.flat().filter((card) => seen.reshuffles.flat().includes(card)),
      ).toEqual([]);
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

test('a hint gives every option a chance and picks the highest', () => {
  const match = fromSeed('hint');
  const { move, values } = advise(match, 'hint');
  expect(Object.keys(values)).toHaveLength(questionFor(match, 0, 'hint').legal.length);
  expect(values[move]).toBe(Math.max(...Object.values(values)));
});
