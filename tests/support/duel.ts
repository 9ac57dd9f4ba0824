import { questionFor } from '../../machines/core/advisor.ts';
import { knowledgeOf } from '../../machines/core/knowledge.ts';
import { play, startMatch } from '../../machines/core/match.ts';
import { sharesOfWin } from '../../machines/core/measure.ts';
import { isOver, toMove } from '../../machines/core/moment.ts';
import { pick } from '../../machines/core/random.ts';
import { completeSetup } from '../../machines/core/setup.ts';
import { standingOf } from '../../machines/core/standing.ts';
import { search } from '../../src/advice/search/search.ts';

export const atRandom = ({ legal, seed }) => pick(legal, seed).text;
export const searching = (game, purpose) => (question) =>
  search(game, { ...question, purpose }).move;

export function tableOf(game, seats, seed, options = {}) {
  const players = Array.from({ length: seats }, (_, seat) => ({ name: `Seat ${seat}` }));
  return startMatch(game, seed, completeSetup(game, { players, ...options }));
}

export function questionAt(match, purpose, seed = 'a') {
  const seat = toMove(match);
  return { ...questionFor(match, seat, purpose, seed), ...knowledgeOf(match, seat) };
}

/** A player's share of each game, with rivals in all other seats. It plays each deal from every seat. */
export function duel(game, player, rival, { games, seats = 2, options }) {
  return Array.from({ length: games }, (_, number) => {
    const own = number % seats;
    let match = tableOf(game, seats, `duel ${Math.floor(number / seats)}`, options);
    while (!isOver(match)) {
      const question = questionAt(match, 'hard', `${number} ${match.version}`);
      const move = (question.seat === own ? player : rival)(question);
      match = play(match, { seats: [question.seat] }, move).value;
    }
    return sharesOfWin(standingOf(match))[own];
  });
}
