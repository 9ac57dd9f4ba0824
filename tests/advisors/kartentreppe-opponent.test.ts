import { expect, test } from 'vitest';
import { questionFor } from '../../machines/core/advisor.ts';
import { generatorFor } from '../../machines/core/random.ts';
import { greedy } from '../../machines/kartentreppe/advice/habits.ts';
import { guesserFor } from '../../machines/kartentreppe/advice/opponent.ts';
import { pack } from '../../machines/kartentreppe/advice/Playout.ts';
import { dealerFor } from '../../machines/kartentreppe/advice/sample.ts';
import advisor from '../../machines/kartentreppe/advisor.ts';
import { unseenCards } from '../../machines/kartentreppe/sample.ts';
import { legalTexts, matchOf, saveOf } from '../support/games.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const GUESSES = 200;

const ask = (match, purpose) => questionFor(match.state, match.toMove, purpose, 'test');
const greedily = (match) => advisor.advise(ask(match, 'medium')).move;
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Plays on until seat 0 is to move, and returns what it then guesses of seat 1. */
function guessAfter(moves, seed, moveFor) {
  const match = matchOf(saveOf('kartentreppe', {}, [], seed));
  while (match.moves.length < moves || match.toMove !== 0) match.play(moveFor(match));
  const { seen, log } = ask(match, 'hard');
  const guesses = Array.from({ length: GUESSES }, guesserFor(1, seen, log, generatorFor(seed)));
  return { match, seen, guesses };
}

const shareOfGreedy = ({ guesses }) => mean(guesses.map(({ habit }) => Number(habit === greedy)));

test('a greedy opponent is seen through, and their cards are guessed better than by chance', () => {
  const games = SEEDS.map((seed) => guessAfter(10, seed, greedily));
  expect(mean(games.map(shareOfGreedy))).toBeGreaterThan(0.7);
  const againstChance = games.map(({ match, seen, guesses }) => {
    const held = match.snapshot.context.hands[1].map(pack);
    const hits = guesses.map(({ hand }) => hand.filter((card) => held.includes(card)).length);
    return mean(hits) / (held.length ** 2 / unseenCards(seen).fresh.length);
  });
  expect(mean(againstChance)).toBeGreaterThan(1.2);
});

test('an opponent who has paid for a destroy is not taken for greedy', () => {
  const destroyOnce = (match) =>
    (match.toMove === 1 &&
      match.snapshot.context.destroys[1] === 0 &&
      legalTexts(match).find((move) => move.startsWith('destroy'))) ||
    greedily(match);
  for (const seed of SEEDS)
    expect(shareOfGreedy(guessAfter(8, seed, destroyOnce))).toBeLessThan(0.1);
});

test('a deal gives the opponent the guessed cards', () => {
  const { seen, guesses } = guessAfter(6, 'deal', greedily);
  const nextDeal = dealerFor(seen, 0, generatorFor('deal'));
  for (const { hand } of guesses) {
    const table = nextDeal(hand);
    table.mover = 1;
    expect(Array.from({ length: table.handSize }, (_, place) => table.held(place))).toEqual(hand);
  }
});

test('after a reshuffle the hand is left to chance, and every move still gets a value', () => {
  const dawdle = (match) =>
    match.moves.length === 0
      ? greedily(match)
      : legalTexts(match).find((move) => move.startsWith('discard'));
  const { match, seen, guesses } = guessAfter(30, 'a', dawdle);
  expect([seen.reshuffles.length, guesses.flatMap(({ hand }) => hand)]).toEqual([1, []]);
  const { values } = advisor.advise(ask(match, 'hard'));
  expect(Object.values(values).every(Number.isFinite)).toBe(true);
});

test('a hint gives every option a chance, picks the highest, says why, and agrees with a review', () => {
  const { match } = guessAfter(12, 'a', greedily);
  const hint = advisor.advise(ask(match, 'hint'));
  expect(Object.keys(hint.values)).toHaveLength(ask(match, 'hint').legal.length);
  expect(hint.values[hint.move]).toBe(Math.max(...Object.values(hint.values)));
  expect(hint.reasons).not.toHaveLength(0);
  expect(advisor.advise(ask(match, 'review'))).toEqual(hint);
});
