import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalTexts, matchOf, playRandomly, saveOf, seenIn, words } from '../support/games.ts';
import { anySeed, forAll } from '../support/properties.ts';

describe('at any table', () => {
  const anyRules = fc.record({
    decks: fc.integer({ min: 1, max: 8 }),
    dealerHitsSoft17: fc.boolean(),
    blackjackPays: fc.constantFrom('3:2', '6:5'),
    insurance: fc.boolean(),
    surrender: fc.boolean(),
  });
  const anyPlayers = fc.array(
    fc.record({ name: fc.constant('P'), chips: fc.integer({ min: 1, max: 900 }) }),
    { minLength: 1, maxLength: 7 },
  );
  const ROUNDING = 5e-7;
  const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

  function checkChips(match, players) {
    const settled = match.log.flatMap((entry) => (entry.type === 'settled' ? entry.places : []));
    for (const [seat, { chips, hands, insurance }] of seenIn(match).seats.entries()) {
      const own = settled.filter((place) => place.seat === seat);
      const won = sum(own.map((place) => place.insurance + sum(place.hands.map(({ net }) => net))));
      const staked = hands[0]?.result ? 0 : insurance + sum(hands.map(({ bet }) => bet));
      const unexplained = chips + staked - players[seat].chips - won;
      assert.ok(chips >= 0, `seat ${seat} has ${chips} chips`);
      assert.ok(Math.abs(unexplained) < ROUNDING, `seat ${seat} is off by ${unexplained}`);
    }
  }

  /** How often the most frequent card is on the table, beyond a fresh deck's copy. */
  function mostCopies({ game, snapshot }) {
    const { dealer, seats, freshDeck } = game.observe(snapshot, 'omniscient');
    const cards = [
      ...dealer.cards,
      ...seats.flatMap(({ hands }) => hands.flatMap((hand) => hand.cards)),
    ];
    const copies = cards.map((card) => cards.filter((other) => other === card).length);
    return Math.max(0, ...copies) - (freshDeck ? 1 : 0);
  }

  test('chips change only as settled and never go below zero, and no card appears more often than the shoe holds it', () => {
    forAll(40, anySeed, anyRules, anyPlayers, (seed, rules, players) => {
      const visit = (match) => {
        checkChips(match, players);
        expect(mostCopies(match)).toBeLessThanOrEqual(rules.decks);
      };
      playRandomly(matchOf(saveOf('blackjack', { players, rules }, [], seed)), seed, { visit });
    });
  });

  test('seven players who split and hit to the last card finish their round with a fresh deck', () => {
    const players = Array.from({ length: 7 }, () => ({ name: 'P' }));
    const cards = words('2D 3D 4D 5D 6D 7D 8D 9D 2H 3H 4H 5H 6H 7H 8H 9H');
    let refills = 0;
    forAll(25, anySeed, (seed) => {
      const match = matchOf(saveOf('blackjack', { players, cards }, Array(7).fill('bet 1'), seed));
      while (seenIn(match).phase !== 'result')
        match.play(legalTexts(match).includes('split') ? 'split' : 'hit');
      refills += match.log.filter(({ type }) => type === 'freshDeck').length;
      expect(seenIn(match).seats.every(({ hands }) => hands.every(({ result }) => result))).toBe(
        true,
      );
    });
    expect(refills).toBeGreaterThan(10);
  });
});
