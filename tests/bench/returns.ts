import { estimate } from '../../src/cli/arena/statistics.ts';
import { matchOf, saveOf, seenIn } from '../support/games.ts';
import { percent } from './timing.ts';

const TABLES = 50;
const ROUNDS = 1000;
const CHIPS = 1_000_000;

// The exact returns on the default table, from the calculator possibly-wrong/blackjack 7.6.
const STRATEGIES = [
  { name: 'hit below 17', standsOn: 17, exact: -0.05685 },
  { name: 'always stand', standsOn: 0, exact: -0.1565 },
];

function returnAt(seed, standsOn) {
  const match = matchOf(saveOf('blackjack', { players: [{ name: 'A', chips: CHIPS }] }, [], seed));
  for (let round = 0; round < ROUNDS; round++) {
    match.play('bet 1');
    for (let seen = seenIn(match); seen.phase === 'playersHands'; seen = seenIn(match)) {
      match.play(seen.seats[0].hands[0].total < standsOn ? 'hit' : 'stand');
    }
    match.play('again');
  }
  return (seenIn(match).seats[0].chips - CHIPS) / ROUNDS;
}

export function measure(report) {
  for (const { name, standsOn, exact } of STRATEGIES) {
    const { mean, margin } = estimate(
      Array.from({ length: TABLES }, (_, table) => returnAt(`${name} ${table}`, standsOn)),
    );
    const verdict = Math.abs(mean - exact) <= margin ? 'within' : 'OUTSIDE';
    report(
      `${TABLES * ROUNDS} rounds, ${name}`,
      `${percent(mean, 2)} ± ${percent(margin, 2)}, the exact ${percent(exact, 3)} is ${verdict}`,
    );
  }
}
