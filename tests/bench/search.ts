import { estimate } from '../../src/cli/arena/statistics.ts';
import thirtyOne from '../../src/starter/game.ts';
import four from '../games/four.js';
import { atRandom, duel, searching } from '../support/duel.ts';
import { ms, percent } from './timing.ts';

const GAMES = 100;
/** Hard takes ten times as long as medium. */
const LEVELS = ['easy', 'medium'];

function againstRandom(game, level, options) {
  const times = [];
  const player = (question) => {
    const since = performance.now();
    const move = searching(game, level)(question);
    if (question.legal.length > 1) times.push(performance.now() - since);
    return move;
  };
  const { mean, margin } = estimate(duel(game, player, atRandom, { games: GAMES, options }));
  return `${percent(mean)} ± ${percent(margin)} in ${GAMES} games, ${ms(estimate(times).mean)} a choice`;
}

export function measure(report) {
  for (const level of LEVELS) {
    report(`Four in a row, ${level} against random`, againstRandom(four, level));
    report(`Thirty-One, ${level} against random`, againstRandom(thirtyOne, level, { rounds: 1 }));
  }
}
