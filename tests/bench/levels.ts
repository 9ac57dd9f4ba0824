import { execFileSync } from 'node:child_process';

const STOCKFISH = process.env.SPIELTISCH_REFEREE ?? '/usr/games/stockfish';
/** Under `UCI_Elo`, Stockfish 15 settles on its move at these depths. Searching on would only take time. */
const DEPTHS = { 1350: 1, 1700: 4, 2000: 7, 2300: 11, 2600: 15 };
/** The games that each level plays against each `UCI_Elo`: those on either side of it, where there are two. */
const CHESS = {
  casual: { 1350: 60 },
  medium: { 1700: 60, 2000: 20 },
  club: { 1700: 40, 2000: 60 },
  strong: { 1700: 30, 2000: 60 },
  expert: { 2000: 20, 2300: 20 },
  master: { 2000: 10, 2300: 10 },
  hard: { 2300: 10, 2600: 6 },
};
const WEAKEST_GAMES = 200;
const OTHERS = {
  kartentreppe: '--games 400',
  blackjack: '--games 200',
  hearts: '--games 90 --seats 3',
  'tests/games/four.js': '--games 100',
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
  if (!upper) return lower.elo + leadOf(lower);
  return lower.elo + ((upper.elo - lower.elo) * leadOf(lower)) / (leadOf(lower) - leadOf(upper));
}

function rateChess(report) {
  report('chess, easy against casual', scoreOf('easy', 'casual', WEAKEST_GAMES));
  for (const [level, rivals] of Object.entries(CHESS)) {
    const results = Object.entries(rivals).map(([elo, games]) => {
      const engine = `uci:${STOCKFISH} UCI_Elo=${elo} depth=${DEPTHS[elo]}`;
      return { elo: Number(elo), games, score: scoreOf(level, engine, games) };
    });
    const scores = results.map(({ elo, score }) => `${(100 * score).toFixed(1)}% against ${elo}`);
    report(`chess, ${level}`, `${Math.round(ratingOf(results))}, from ${scores.join(' and ')}`);
  }
}

export function measure(report) {
  for (const [game, options] of Object.entries(OTHERS)) {
    const players = tournament(game, ['easy', 'medium', 'hard'], options);
    report(game, players.map(({ player, rating }) => `${player} ${rating}`).join(', '));
  }
  rateChess(report);
}
