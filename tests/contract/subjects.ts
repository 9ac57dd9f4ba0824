import { peopleOf } from '../../machines/check/setups.ts';
import { legalMoves } from '../../machines/core/moves.ts';
import { awaitedOf, isOver } from '../../machines/core/moment.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { moveFor, policyOf } from '../../machines/core/policy.ts';
import { pick } from '../../machines/core/random.ts';
import { games } from '../../src/games/index.ts';
import { AUTHORS_GAMES } from '../support/authors.ts';
import { matchOf, saveOf, SHORT_SETUPS } from '../support/games.ts';

// Every game that the tests know, and a way to play any of them that uses the contract alone.

/** After so many moves the players give up, since some games need never end. */
const PATIENCE = 40;

export const OURS = await Promise.all(games.map(async ({ load }) => (await load()).default));

const ALL_GAMES = [...OURS, ...AUTHORS_GAMES];

/** Each game with its fewest and its most players, as at a shared table. */
export const TABLES = ALL_GAMES.flatMap((game) =>
  [...new Set([game.players.min, game.players.max])].map((count) => ({
    name: `${game.id} for ${count}`,
    game,
    count,
    start: (seed, players = peopleOf(count)) =>
      matchOf(saveOf(game.id, { ...SHORT_SETUPS[game.id], players, online: true }, [], seed), game),
  })),
);

/** Any awaited seat's next move, as that seat would write it. Throws where the game offers none. */
export function nextMove(match, seed, among = awaitedOf(match)) {
  const { game, version } = match;
  if (among.length === 0) throw new Error(`${game.id} is not over, and waits for nobody`);
  const seat = pick(among, `${seed} seat ${version}`);
  const legal = legalMoves(match, { seats: [seat] });
  if (legal.length === 0) throw new Error(`${game.id} waits for seat ${seat}, which has no move`);
  const givingUp = { ...moveFor(game, 'givingUp'), seat };
  if (version >= PATIENCE && !SHORT_SETUPS[game.id])
    return { seat, text: formatMove(match, givingUp, seat) };
  const plain = legal.filter(
    ({ type }) => type !== givingUp.type && !policyOf(game, type).rateLimited,
  );
  return pick(plain.length > 0 ? plain : legal, `${seed} move ${version}`);
}

/** Plays a `TestMatch` to its end, and visits every position. */
export function playOut(match, seed, visit = () => {}) {
  while (!isOver(match.state)) {
    visit(match);
    const { seat, text } = nextMove(match.state, seed);
    const { ok, problem } = match.play(text, seat);
    if (!ok) throw new Error(`${match.game.id} refuses ${text}: ${JSON.stringify(problem)}`);
  }
  visit(match);
  return match;
}
