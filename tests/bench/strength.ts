import { execFileSync } from 'node:child_process';
import { percent } from './timing.ts';

const GAMES = { hard: 4000, medium: 2000, blackjack: 1000 };
const LEVELS = ['easy', 'medium', 'hard'];

function simulate(game, players, games) {
  const options = `--players ${players.join()} --games ${games} --seed strength --json`;
  const command = ['dist/cli/main.js', 'simulate', game, ...options.split(' ')];
  return JSON.parse(execFileSync(process.execPath, command)).players.map(({ mean, interval }) => {
    const [score, low, high] = [mean, ...interval].map((share) => percent(share, 2));
    return `${score} (${low} to ${high}) in ${games} games`;
  });
}

export function measure(report) {
  const [hard] = simulate('kartentreppe', ['hard', 'medium'], GAMES.hard);
  report('Kartentreppe, hard against medium', hard);
  const [medium] = simulate('kartentreppe', ['medium', 'easy'], GAMES.medium);
  report('Kartentreppe, medium against easy', medium);
  for (const [seat, figure] of simulate('blackjack', LEVELS, GAMES.blackjack).entries())
    report(`Blackjack return, ${LEVELS[seat]}`, figure);
}
