import { questionFor } from '../../machines/core/advisor.ts';
import { play, startMatch } from '../../machines/core/match.ts';
import { isOver, toMove } from '../../machines/core/moment.ts';
import { standingOf } from '../../machines/core/standing.ts';
import advisor from '../../machines/hearts/advisor.ts';
import { game } from '../../machines/hearts/game.ts';
import { Z } from '../../src/cli/arena/statistics.ts';
import { ducker } from '../support/hearts.ts';
import { ms, percent, percentile } from './timing.ts';

const SEATS = 4;
const GAMES = { hard: 100, medium: 40, easy: 40 };

const atLevel = (purpose) => (question) => advisor.advise({ ...question, purpose }).move;

function playGame(number, player, times) {
  const own = number % SEATS;
  const players = Array.from({ length: SEATS }, () => ({ name: '' }));
  let match = startMatch(game, `strength ${number}`, { players, target: 100 });
  while (!isOver(match)) {
    const seat = toMove(match);
    const question = questionFor(match, seat, 'hard', `${number} ${match.version}`);
    const since = performance.now();
    const move = (seat === own ? player : ducker)(question);
    if (seat === own && question.legal.length > 1) times.push(performance.now() - since);
    match = play(match, { seats: [seat] }, move).value;
  }
  const { scores, ranks } = standingOf(match);
  return {
    own: scores[own],
    all: scores.reduce((sum, score) => sum + score),
    won: ranks[own] === 1,
  };
}

/** A player's share of all points over whole games, with its 95% interval, and its time. */
function shareOf(player, count) {
  const times = [];
  const games = Array.from({ length: count }, (_, number) => playGame(number, player, times));
  const mean = (of) => games.reduce((sum, each) => sum + of(each), 0) / count;
  const share = mean(({ own }) => own) / mean(({ all }) => all);
  const spread = Math.sqrt(mean(({ own, all }) => (own - share * all) ** 2) / count);
  const margin = (Z * spread) / mean(({ all }) => all);
  const [median, slow] = [0.5, 0.99].map((part) => ms(percentile(times, part)));
  return [
    `${percent(share)} (${percent(share - margin)} to ${percent(share + margin)}) of the points`,
    `first in ${games.filter(({ won }) => won).length} of ${count} games`,
    `${median} a choice, 99th percentile ${slow}`,
  ].join(', ');
}

export function measure(report) {
  for (const [level, count] of Object.entries(GAMES))
    report(`Hearts, ${level} against three who duck`, shareOf(atLevel(level), count));
}
