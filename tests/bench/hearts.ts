import { questionFor } from '../../machines/core/advisor.ts';
import { play, startMatch } from '../../machines/core/match.ts';
import { isOver, toMove } from '../../machines/core/moment.ts';
import { standingOf } from '../../machines/core/standing.ts';
import advisor from '../../machines/hearts/advisor.ts';
import { game } from '../../machines/hearts/game.ts';
import { ducker } from '../support/hearts.ts';

const SEATS = 4;
const GAMES = Number(process.env.HEARTS_GAMES ?? 100);

const atLevel = (purpose) => (question) => advisor.advise({ ...question, purpose }).move;

function playGame(number, player, rival, times) {
  const own = number % SEATS;
  const players = Array.from({ length: SEATS }, () => ({ name: '' }));
  let match = startMatch(game, `strength ${number}`, { players, target: 100 });
  while (!isOver(match)) {
    const seat = toMove(match);
    const question = questionFor(match, seat, 'hard', `${number} ${match.version}`);
    const since = performance.now();
    const move = (seat === own ? player : rival)(question);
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
function shareOf(player, rival) {
  const times = [];
  const games = Array.from({ length: GAMES }, (_, number) =>
    playGame(number, player, rival, times),
  );
  const mean = (of) => games.reduce((sum, each) => sum + of(each), 0) / GAMES;
  const share = mean(({ own }) => own) / mean(({ all }) => all);
  const spread = Math.sqrt(mean(({ own, all }) => (own - share * all) ** 2) / GAMES);
  const margin = (1.96 * spread) / mean(({ all }) => all);
  const sorted = times.toSorted((a, b) => a - b);
  const [median, slow] = [0.5, 0.99].map((part) => sorted[Math.floor(part * sorted.length)]);
  return [
    `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of the points`,
    `first in ${games.filter(({ won }) => won).length} of ${GAMES} games`,
    `${median.toFixed(1)} ms a choice, 99th percentile ${slow.toFixed(0)} ms`,
  ].join(', ');
}

export async function measure(report) {
  for (const level of ['hard', 'medium', 'easy'])
    report(`Hearts, ${level} against three who duck`, shareOf(atLevel(level), ducker));
  report('Hearts, hard against three medium', shareOf(atLevel('hard'), atLevel('medium')));
}
