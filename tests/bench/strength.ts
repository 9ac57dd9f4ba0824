import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const FIRST_RELEASE = '86d4286';
const FOLDER = '.cache/first-release';
const BOT = `
  import { advisor } from './machines/kartentreppe/advisor.ts';
  import { parseMove } from './machines/kartentreppe/notation.ts';
  export default ({ seat, seen, legal }) => {
    const moves = legal.map((text) => parseMove(text).value);
    return advisor.advise({ purpose: 'hard', seat, seen, legal: moves, seed: JSON.stringify(seen) }).move;
  };`;

/** The first release's hard player, out of the repository's history, as a bot module. */
async function buildPredecessor() {
  mkdirSync(FOLDER, { recursive: true });
  execSync(`git archive ${FIRST_RELEASE} machines | tar -x -C ${FOLDER}`);
  writeFileSync(`${FOLDER}/bot.js`, BOT);
  const bundle = { ssr: `${FOLDER}/bot.js`, outDir: `${FOLDER}/out` };
  await build({ configFile: false, logLevel: 'error', build: bundle });
  return `./${FOLDER}/out/bot.js`;
}

function simulate(game, players, games) {
  const options = `--players ${players.join()} --games ${games} --seed strength --timeout 60 --json`;
  const command = ['dist/cli/main.js', 'simulate', game, ...options.split(' ')];
  return JSON.parse(execFileSync(process.execPath, command)).players.map(({ mean, interval }) => {
    const [score, low, high] = [mean, ...interval].map((share) => `${(100 * share).toFixed(2)}%`);
    return `${score} (${low} to ${high}) in ${games} games`;
  });
}

export function scoreOf(game, player, opponent, games) {
  return simulate(game, [player, opponent], games)[0];
}

export async function measure(report) {
  const predecessor = await buildPredecessor();
  report('Hard against the first release’s', scoreOf('kartentreppe', 'hard', predecessor, 1000));
  report('Hard against greedy', scoreOf('kartentreppe', 'hard', 'medium', 4000));
  report('Greedy against easy', scoreOf('kartentreppe', 'medium', 'easy', 2000));
  const levels = ['easy', 'medium', 'hard'];
  for (const [seat, figure] of simulate('blackjack', levels, 2000).entries())
    report(`Blackjack return, ${levels[seat]}`, figure);
}
