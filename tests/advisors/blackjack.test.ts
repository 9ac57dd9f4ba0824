import { expect, test } from 'vitest';
import { costsOfMistakes } from '../../machines/blackjack/advice/mistakes.ts';
import { advise as answer } from '../../machines/blackjack/advisor.ts';
import { questionFor } from '../../machines/core/advisor.ts';
import { legalTexts, matchOf, playRandomly, saveOf, words } from '../support/games.ts';
import { anySeed, forAll } from '../support/properties.ts';
import figures from './blackjack.figures.json';

const card = (value, suit) => `${{ 1: 'A', 10: 'T' }[value] ?? value}${suit}`;

function advise(cards, purpose = 'hint', { seats = 1, ...rules } = {}) {
  const players = Array.from({ length: seats }, () => ({ name: 'P' }));
  const match = matchOf(
    saveOf('blackjack', { players, rules, cards }, Array(seats).fill('bet 10')),
  );
  return answer(questionFor(match.state, 0, purpose, 'test'));
}

test.each(figures.hands)(
  '%i and %i against %i have their exact values',
  (first, second, up, stand, hit, double, split) => {
    const exact = Object.entries({ stand, hit, double, split }).filter(
      ([, value]) => value !== null,
    );
    const { values } = advise([card(first, 'D'), card(up, 'H'), card(second, 'S'), '7C']);
    expect(values).toEqual(
      Object.fromEntries(exact.map(([move, value]) => [move, expect.closeTo(value, 5)])),
    );
  },
);

test('the other players’ cards count: with all fives gone, 16 is worse to hit', () => {
  const hit = (others) =>
    advise(words(`TD ${others[0]} TH 6S ${others[1]} 7C`), 'hint', { seats: 3 }).values.hit;
  expect(hit(['5D 5H', '5S 5C'])).toBeLessThan(hit(['9D 9H', '9S 9C']));
});

test('insurance is worth what the unseen tens make it', () => {
  // Sixteen tens among 49 cards, for half a bet at 2:1.
  const { move, values } = advise(words('2D AH 3S 7C'), 'hint', { insurance: true });
  expect([move, values.insure]).toEqual(['decline', expect.closeTo(16 / 49 - 0.5 * (33 / 49), 9)]);
});

test.each(['easy', 'medium', 'hard'])(
  'the hole card does not change the move of a %s player',
  (level) => {
    expect(advise(words('TD 9H 6S 2C'), level)).toEqual(advise(words('TD 9H 6S KC'), level));
  },
);

test('every level finds a legal move with finite values, down to the last card of the shoe', () => {
  const players = Array.from({ length: 7 }, () => ({ name: 'P', chips: 3000 }));
  forAll(2, anySeed, (seed) => {
    const match = matchOf(
      saveOf('blackjack', { players, rules: { insurance: true } }, Array(7).fill('bet 1'), seed),
    );
    const check = () => {
      for (const level of match.toMove === null ? [] : ['easy', 'medium', 'hard']) {
        const { move, values } = answer(questionFor(match.state, match.toMove, level, seed));
        expect(legalTexts(match)).toContain(move);
        expect(Object.values(values).filter((value) => !Number.isFinite(value))).toEqual([]);
      }
    };
    while (match.check('hit').ok) {
      check();
      match.play(match.check('split').ok ? 'split' : 'hit');
    }
    playRandomly(match, seed, { visit: check, patience: match.moves.length + 12 });
  });
});

/** Tries every order of the cards, with none of the calculator's short cuts. */
function byBruteForce(hand, up, cards, holeCard) {
  const total = (values) => {
    const pips = values.reduce((sum, value) => sum + value);
    return values.includes(1) && pips <= 11 ? pips + 10 : pips;
  };
  const mean = (rest, worth) =>
    [...new Set(rest)].reduce(
      (sum, value) =>
        sum +
        rest.filter((each) => each === value).length *
          worth(value, rest.toSpliced(rest.indexOf(value), 1)),
      0,
    ) / rest.length;
  const isBlackjack = (dealer) => dealer.length === 2 && total(dealer) === 21;
  const stand = (own, rest, dealer = [up]) => {
    if (isBlackjack(dealer)) return holeCard ? 0 : -1;
    if (total(own) > 21 && dealer.length === 2) return -1;
    if (total(dealer) < 17)
      return mean(rest, (value, left) => stand(own, left, [...dealer, value]));
    return total(dealer) > 21 ? 1 : Math.sign(total(own) - total(dealer));
  };
  const play = (own, rest) =>
    total(own) >= 21 ? stand(own, rest) : Math.max(stand(own, rest), hit(own, rest));
  const hit = (own, rest) => mean(rest, (value, left) => play([...own, value], left));
  const played = holeCard ? mean(cards, (value) => Number(!isBlackjack([up, value]))) : 1;
  return { stand: stand(hand, cards) / played, hit: hit(hand, cards) / played };
}

test('a hint counts every card since the shuffle, with and without a hole card', () => {
  const valueOf = ([rank]) => (rank === 'A' ? 1 : Number(rank) || 10);
  let checked = 0;
  forAll(12, anySeed, (seed) => {
    const holeCard = seed % 2 === 0;
    const match = matchOf(
      saveOf(
        'blackjack',
        { players: [{ name: 'P' }], rules: { penetration: 0.75, holeCard } },
        [],
        seed,
      ),
    );
    while (match.snapshot.context.dealt < 28 || !match.check('stand').ok) {
      ['stand', 'again', 'bet 1'].some((move) => match.play(move).ok);
    }
    const { shoe, dealt, dealer, places } = match.snapshot.context;
    const unseen = [...shoe.slice(dealt), ...dealer.slice(1)].map(valueOf);
    if (unseen.reduce((sum, value) => sum + value) < 45) return;
    const exact = byBruteForce(
      places[0].hands[0].cards.map(valueOf),
      valueOf(dealer[0]),
      unseen,
      holeCard,
    );
    expect(answer(questionFor(match.state, 0, 'hint', '')).values).toMatchObject({
      stand: expect.closeTo(exact.stand, 9),
      hit: expect.closeTo(exact.hit, 9),
    });
    checked++;
  });
  expect(checked).toBeGreaterThan(8);
});

test('insurance pays in a shoe that has lost only small cards', () => {
  const cards = words('2D 3D 4D 5D 9D 2H AH 3H 7C');
  const match = matchOf(
    saveOf(
      'blackjack',
      { players: [{ name: 'P' }], rules: { penetration: 0.5, insurance: true }, cards },
      ['bet 2', 'stand', 'again', 'bet 2'],
    ),
  );
  // Sixteen tens among 44 cards.
  expect(answer(questionFor(match.state, 0, 'hint', ''))).toMatchObject({
    move: 'insure',
    values: { insure: expect.closeTo(16 / 44 - 0.5 * (28 / 44), 9) },
  });
});

test('a mistake costs its share of the bet', () => {
  const [first, second, up, ...values] = figures.hands.find(
    ([a, b]) => a + b === 11 && a > 1 && b > 1,
  );
  const cards = [card(first, 'D'), card(up, 'H'), card(second, 'S'), '7C'];
  const save = saveOf('blackjack', { players: [{ name: 'P' }], cards }, [
    'bet 100',
    'stand',
    'quit',
  ]);
  expect(costsOfMistakes(save)).toEqual([
    expect.closeTo(100 * (Math.max(...values.slice(0, 3)) - values[0]), 3),
  ]);
});
