import { execFileSync } from 'node:child_process';
import { STOCKFISH } from './referee.ts';
import { percent } from './timing.ts';

/** Under `UCI_Elo`, Stockfish 15 settles on its move at these depths. Searching on would only take time. */
const DEPTHS = { 1350: 1, 1700: 4, 2000: 7, 2300: 11, 2600: 15 };
/** The games that each level plays against each `UCI_Elo`: those on either side of it, where there are two. */
const CHESS = {
  casual: { 1350: 20 },
  medium: { 1700: 20, 2000: 6 },
  club: { 1700: 10, 2000: 10 },
  strong: { 1700: 8, 2000: 12 },
  expert: { 2000: 30, 2300: 8 },
  master: { 2000: 6, 2300: 6 },
  hard: { 2300: 6, 2600: 4 },
};
const WEAKEST_GAMES = 10;
const CARD_GAMES = {
  kartentreppe: '--games 100',
  blackjack: '--games 200',
  hearts: '--games 24 --seats 3',
};

function tournament(game, players, options) {
  const entered = players.flatMap((player) => ['-p', player]);
  const command = [
    'dist/cli/main.js',
    'tournament',
    game,
    ...entered,
    '--seed',
    'levels',
    '--json',
  ];
  const printed = execFileSync(process.execPath, [...command, ...options.split(' ')], {
    stdio: 'pipe',
  });
  return JSON.parse(printed).players;
}

const scoreOf = (level, rival, games) =>
  tournament('chess', [level, rival], `--games ${games}`).find(({ player }) => player === level)
    .mean;

/** In Elo points. One draw is added, which keeps a perfect score finite. */
function leadOf({ score, games }) {
  const points = score * games + 0.5;
  return 400 * Math.log10(points / (games + 1 - points));
}

/** Where the level would score a half. Stockfish's steps are wider than their numbers say, so two results are interpolated. */
function ratingOf([lower, upper]) {
  // The slope between so few games is no guide beyond them, so there the nearer rival alone counts.
  if (!upper || leadOf(lower) <= 0) return lower.elo + leadOf(lower);
  if (leadOf(upper) >= 0) return upper.elo + leadOf(upper);
  return lower.elo + ((upper.elo - lower.elo) * leadOf(lower)) / (leadOf(lower) - leadOf(upper));
}

function rateChess(report) {
  const weakest = scoreOf('easy', 'casual', WEAKEST_GAMES);
  report('chess, easy against casual', `${percent(weakest)} of ${WEAKEST_GAMES} games`);
  for (const [level, rivals] of Object.entries(CHESS)) {
    const results = Object.entries(rivals).map(([elo, games]) => {
      const engine = `uci:${STOCKFISH} UCI_Elo=${elo} depth=${DEPTHS[elo]}`;
      return { elo: Number(elo), games, score: scoreOf(level, engine, games) };
    });
    const scores = results.map(
      ({ elo, games, score }) => `${percent(score)} of ${games} against ${elo}`,
    );
    report(`chess, ${level}`, `${Math.round(ratingOf(results))}, from ${scores.join(' and ')}`);
  }
}

export function measure(report) {
  for (const [game, options] of Object.entries(CARD_GAMES)) {
    const players = tournament(game, ['easy', 'medium', 'hard'], options);
    report(game, players.map(({ player, rating }) => `${player} ${rating}`).join(', '));
  }
  rateChess(report);
}
