import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import advisor from '../../machines/kartentreppe/advisor.ts';
import { game as kartentreppe } from '../../machines/kartentreppe/game.ts';
import { formatMove } from '../../machines/kartentreppe/notation.ts';
import { duel } from '../support/duel.ts';
import { timed } from './timing.ts';

const SECOND_RELEASE = '229f0f5';
const FOLDER = '.cache/second-release';
const BOT = `
  import { advisor } from './machines/kartentreppe/advisor.ts';
  import { parseMove } from './machines/kartentreppe/notation.ts';
  export default ({ seat, seen, legal, seed }) => {
    const moves = legal.map((text) => parseMove(text).value);
    return advisor.advise({ purpose: 'hard', seat, seen, legal: moves, seed }).move;
  };`;

/** The second release's hard player, out of the repository's history, as a bot module. */
async function buildPredecessor() {
  mkdirSync(FOLDER, { recursive: true });
  execSync(`git archive ${SECOND_RELEASE} machines | tar -x -C ${FOLDER}`);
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

function scoreOf(game, player, opponent, games) {
  return simulate(game, [player, opponent], games)[0];
}

/** Both are asked at every decision of the same games. */
async function timeBoth(predecessor) {
  const { default: bot } = await import(resolve(predecessor));
  const ask = (purpose) => (question) => advisor.advise({ ...question, purpose }).move;
  const spent = { now: 0, before: 0, decisions: 0 };
  const both = (question) => {
    const legal = question.legal.map(formatMove);
    let move;
    spent.before += timed(() => bot({ ...question, legal }));
    spent.now += timed(() => (move = ask('hard')(question)));
    spent.decisions++;
    return move;
  };
  duel(kartentreppe, both, ask('medium'), { games: 100 });
  const mean = (total) => `${(total / spent.decisions).toFixed(1)} ms`;
  return `${mean(spent.now)}, against the second release’s ${mean(spent.before)}`;
}

export async function measure(report) {
  const predecessor = await buildPredecessor();
  report('Hard, a decision on average', await timeBoth(predecessor));
  report('Hard against the second release’s', scoreOf('kartentreppe', 'hard', predecessor, 1000));
  report('Hard against greedy', scoreOf('kartentreppe', 'hard', 'medium', 4000));
  report('Greedy against easy', scoreOf('kartentreppe', 'medium', 'easy', 2000));
  const levels = ['easy', 'medium', 'hard'];
  for (const [seat, figure] of simulate('blackjack', levels, 2000).entries())
    report(`Blackjack return, ${levels[seat]}`, figure);
}
