import { describe, expect, test } from 'vitest';
import { questionFor } from '../../machines/core/advisor.ts';
import { logOf } from '../../machines/core/match.ts';
import { search } from '../../machines/hearts/advice/search.ts';
import advisor from '../../machines/hearts/advisor.ts';
import { games, matchOf, saveOf } from '../support/games.ts';
import { BOBS_MOON, ducker, holding, playedUntil, tableOf } from '../support/hearts.ts';

const { hearts: game } = games;
const question = ({ state, toMove }, purpose) =>
  questionFor(state, toMove, purpose, `${state.version}`);
const height = ([rank]) => '23456789TJQKA'.indexOf(rank);

describe.each([3, 4, 5])('at a table of %i', (count) => {
  const inEveryPosition = (visit) =>
    playedUntil(
      { players: tableOf(count) },
      ({ sheet }, match) => visit(match) ?? sheet.length === 2,
    );

  test('a sample looks the same to its seat, and gives nobody a suit that they have shown out of', () => {
    let voids = 0;
    inEveryPosition(({ snapshot, state }) => {
      const seat = state.version % count;
      const seen = game.observe(snapshot, seat);
      const context = game.sample({
        seen,
        seat,
        log: logOf(state, [seat]),
        seed: `${state.version}`,
      });
      const imagined = game.machine.resolveState({ value: snapshot.value, context });
      expect(game.observe(imagined, seat)).toEqual(seen);
      expect(game.awaited(imagined)).toEqual(game.awaited(snapshot));
      expect(game.invariants.noCardIsLost(imagined)).toBe(true);
      for (const mover of game.awaited(imagined)) {
        const moves = game.candidates(imagined, mover);
        expect(moves.some((move) => imagined.can({ ...move, seat: mover }))).toBe(true);
      }
      const shownOut = [...seen.tricks, seen.trick].flatMap((trick) =>
        trick
          .filter(({ card }) => card[1] !== trick[0].card[1])
          .map((play) => [play.seat, trick[0].card[1]]),
      );
      voids += shownOut.length;
      expect(
        shownOut.filter(([other, suit]) => context.hands[other].some((card) => card[1] === suit)),
      ).toEqual([]);
      const holder = (seat + (seen.mover === null ? 0 : seen.passBy) + count) % count;
      const played = [...seen.tricks.flat(), ...seen.trick].map(({ card }) => card);
      expect([...context.hands[holder], ...played]).toEqual(expect.arrayContaining(seen.passed));
    });
    expect(voids).toBeGreaterThan(0);
  });

  test('the rules of thumb give a legal move, and the search too in the least time', () => {
    inEveryPosition((match) => {
      for (const level of ['easy', 'medium', 'hard']) {
        const asked = { ...question(match, level), limitMs: 0 };
        expect(asked.legal.map(({ text }) => text)).toContain(advisor.advise(asked).move);
      }
    });
  });
});

test('an unseen card is as likely with one player as with another', () => {
  const seen = game.observe(matchOf(saveOf('hearts')).snapshot, 0);
  const card = ['QS', 'KS', 'AS', 'JS'].find((each) => !seen.hand.includes(each));
  const holders = Array.from({ length: 900 }, (_, seed) =>
    game
      .sample({ seen, seat: 0, log: [], seed: `${seed}` })
      .hands.findIndex((hand) => hand.includes(card)),
  );
  // 300 each, with a standard deviation of 14.
  for (const seat of [1, 2, 3])
    expect(Math.abs(holders.filter((holder) => holder === seat).length - 300)).toBeLessThan(45);
});

describe('the moon', () => {
  const lastChance = question(matchOf(holding(BOBS_MOON.hands, BOBS_MOON.toLastChance)), 'hard');

  test('is stopped at the price of three points, and the hint says why', () => {
    expect(advisor.advise(lastChance).move).toBe('play QH');
    // Bob's last card is the ten of hearts in half of the deals, and else wins the last trick.
    expect(advisor.advise({ ...lastChance, purpose: 'hint' }).reasons).toEqual([
      { type: 'stopsMoon', chance: 0, worst: expect.closeTo(0.5, 0.7) },
    ]);
  });

  test('is no reason to take a trick once two players have points', () => {
    const seen = { ...lastChance.seen, taken: [0, 20, 1, 0] };
    expect(advisor.advise({ ...lastChance, seen }).move).toBe('play 2H');
  });

  test('is shot with a hand that can take every trick', () => {
    const [alice, bob, ...others] = BOBS_MOON.hands;
    const hands = [alice.replace('QH', 'JH'), bob.replace('JH', 'QH'), ...others];
    const match = matchOf(holding(hands, '2C KC 3C 4C'));
    expect(advisor.advise(question(match, 'hint')).reasons).toMatchObject([{ type: 'shoots' }]);
  });
});

test('every fact that a hint states is true of the real hands', () => {
  const stated = new Set();
  const check = ({ hands, trick }, match) => {
    const asked = question(match, 'hard');
    const { move, reasons } = advisor.advise({ ...asked, limitMs: 10 });
    const cards = move.split(' ').slice(1);
    const [card] = cards;
    const others = hands.filter((_, seat) => seat !== asked.seat).flat();
    const led = trick[0]?.card[1];
    const loses =
      led &&
      (card[1] !== led ||
        trick.some((play) => play.card[1] === led && height(play.card) > height(card)));
    const kept = hands[asked.seat].filter((each) => !cards.includes(each));
    const truths = {
      onlyCard: asked.legal.length === 1,
      shedsQueen: card === 'QS' && loses,
      ducks: card[1] === led && loses,
      discards: card[1] !== led && loses,
      takesNothing:
        trick.length === 3 &&
        !loses &&
        !/QS|H/.test([card, ...trick.map((play) => play.card)].join()),
      leadsLowest:
        !led && others.every((other) => other[1] !== card[1] || height(other) > height(card)),
      huntsQueen: !led && /[2-9TJ]S/.test(card) && others.includes('QS'),
      passesHighSpade: /pass.*[QKA]S/.test(move),
      emptiesSuit: cards.some((each) => kept.every((other) => other[1] !== each[1])),
    };
    for (const { type } of reasons.filter((reason) => reason.type in truths)) {
      expect(truths[type], `${type}: ${move}`).toBe(true);
      stated.add(type);
    }
  };
  playedUntil({}, check);
  expect(stated.size).toBe(9);
});

test('a review prefers what the hint does', () => {
  const asked = question(matchOf(holding(BOBS_MOON.hands, BOBS_MOON.toLastChance)), 'hint');
  const review = advisor.advise({ ...asked, purpose: 'review', played: 'play 2H' });
  expect(review).toEqual(advisor.advise(asked));
});

test('a review weighs the pass that was made, though the search has dropped it', () => {
  const PLAYOUTS = 300;
  const asked = question(matchOf(saveOf('hearts')), 'hint');
  const finalists = search(asked, PLAYOUTS);
  const { text: played } = asked.legal.find(({ text }) =>
    finalists.every((each) => each.text !== text),
  );
  expect(search({ ...asked, purpose: 'review', played }, PLAYOUTS)).toEqual([
    ...finalists,
    expect.objectContaining({ text: played, value: expect.any(Number) }),
  ]);
});

test('the hard computer takes less than a fifth of the points against three who duck', () => {
  const match = matchOf(saveOf('hearts', { target: 10_000 }, [], 'strength'));
  while (match.snapshot.context.sheet.length < 12) {
    const asked = { ...question(match, 'hard'), limitMs: 30 };
    match.play(asked.seat === 0 ? advisor.advise(asked).move : ducker(asked));
  }
  const { scores } = game.observe(match.snapshot, 0);
  expect(scores[0] / scores.reduce((sum, score) => sum + score)).toBeLessThan(1 / 5);
});
