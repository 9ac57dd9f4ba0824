import heartsAdvisor from '../../machines/hearts/advisor.ts';
import { game as hearts } from '../../machines/hearts/game.ts';
import kartentreppeAdvisor from '../../machines/kartentreppe/advisor.ts';
import { game as kartentreppe } from '../../machines/kartentreppe/game.ts';
import { estimate } from '../../src/cli/arena/statistics.ts';
import thirtyOne from '../../src/starter/game.ts';
import four from '../games/four.js';
import { atRandom, duel, searching } from '../support/duel.ts';

const ownHard = (advisor) => (question) => advisor.advise(question).move;

function scoreOf(game, level, rival, terms) {
  const times = [];
  const player = (question) => {
    const since = performance.now();
    const move = searching(game, level)(question);
    if (question.legal.length > 1) times.push(performance.now() - since);
    return move;
  };
  const { mean, margin } = estimate(duel(game, player, rival, terms));
  const score = `${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
  return `${score} in ${terms.games} games, ${estimate(times).mean.toFixed(0)} ms a choice`;
}

export function measure(report) {
  for (const level of ['easy', 'medium', 'hard']) {
    report(
      `Four in a row, ${level} against random`,
      scoreOf(four, level, atRandom, { games: 100 }),
    );
    const round = { games: 100, options: { rounds: 1 } };
    report(`Thirty-One, ${level} against random`, scoreOf(thirtyOne, level, atRandom, round));
  }
  const ours = [
    [kartentreppe, kartentreppeAdvisor, { games: 60 }],
    [hearts, heartsAdvisor, { games: 24, seats: 4, options: { target: 1 } }],
  ];
  for (const [game, advisor, terms] of ours)
    report(`${game.id}, against its own hard`, scoreOf(game, 'hard', ownHard(advisor), terms));
}
